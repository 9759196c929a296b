"""The interface that every game fills. docs/adding-a-game.md walks through it.

The site never looks inside a board or a position: it stores them, sends them and hands them back.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_for
from puzzles.game.diagram import Diagram
from puzzles.game.drawing_tool import DrawingTool
from puzzles.game.replies import Frame, Reply
from puzzles.game.squares import Scene
from puzzles.game.verdicts import Report, Verdict

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Board = TypeVar("Board")
Position = TypeVar("Position")

LONGEST_SIDE = 25  # of a board that is played on the site


class Game(ABC, Generic[Board, Position]):
    slug: str
    name: "StrOrPromise"
    tagline: "StrOrPromise"  # The aim, in a few words.
    summary: "StrOrPromise"  # A sentence or two for search engines and link previews.
    rules_in_a_line: "StrOrPromise"  # For someone who has only the diagram and a pencil.
    answer_note: "StrOrPromise" = ""  # How to read the answer's diagram, if it needs saying.
    # The levels that are made, from the easiest, each with what it asks of the player.
    levels: Mapping[Level, "StrOrPromise"]
    daily_sizes: Mapping[Level, int]

    formats: Sequence[str] = ("text",)
    urlconf = ""  # A module of further addresses, which come before the shared ones.
    has_check = False  # Marks can be wrong, so there are Check and Trial.
    drawing_tool: DrawingTool[Board, Position] | None = None  # Without one, editors only type.
    prints = True  # Players are offered paper. Editors always are.
    hides_title = False  # A board's title would give the answer away.
    allows_twins = False
    is_typed_as_words = False  # Unquoted, a shell hands its line over in pieces.
    rest_days = 0  # How long a daily's themes stay away.

    def __str__(self) -> str:
        return self.slug

    @property
    def folder(self) -> str:
        """Where its `files` are: pages among the templates, the rest among static files."""
        return self.slug

    @property
    def tally_prefix(self) -> str:
        return self.slug

    @property
    @abstractmethod
    def figure_names(self) -> Mapping[str, "StrOrPromise"]:
        """The keys of a verdict's figures, in the order that the desk shows them."""

    @property
    def guide_figures(self) -> Sequence[str]:
        """Those whose means the guide shows to players."""
        return ()

    def pages(self) -> Mapping[str, str]:
        """Labels and addresses of the game's own pages, for menus and the sitemap."""
        return {}

    def lessons(self) -> Mapping[str, tuple[Board, Position]]:
        """The guide's boards by name, with their first positions. `example` is stepped through."""
        return {}

    def guide_context(self) -> Mapping[str, object]:
        """Anything else that the guide's template needs."""
        return {}

    @cached_property
    def files(self) -> dict[str, str]:
        pages = {name: f"{name}.html" for name in ("play", "rules", "help", "guide", "own")}
        others = {"icon": "icon.svg", "script": "game.js", "styles": "game.css"}
        return {name: f"{self.folder}/{file}" for name, file in (pages | others).items()}

    # Making boards

    @abstractmethod
    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        """A board of exactly this level with none of the themes to `avoid`, or GenerationError."""

    def level_for(self, day: date) -> Level:
        return level_for(day)

    def sizes(self, level: Level) -> Sequence[int]:
        """The sizes that practice offers."""
        return [self.daily_sizes[level]]

    def fixed_daily(self, day: date) -> Board | None:
        """The board that a day starts with, for a game whose dailies follow from the date."""
        return None

    def themes(self, board: Board) -> frozenset[str]:
        """What players would notice coming back too soon, such as a word."""
        return frozenset()

    @abstractmethod
    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        """Never raises: a spent budget is one more verdict."""

    @abstractmethod
    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        """What `solve` prints."""

    # Boards as text. Whatever cannot be read raises BoardError.

    @abstractmethod
    def write(self, board: Board) -> str:
        """One line that `solve` reads. It is what the database holds."""

    def write_for_page(self, board: Board) -> str:
        """The line in `data-board`, which leaves out whatever would give the answer away."""
        return self.write(board)

    @abstractmethod
    def read(self, line: str) -> Board:
        """The inverse of `write`."""

    @abstractmethod
    def canonical(self, board: Board) -> str:
        """A line that the board shares with its twins alone."""

    @abstractmethod
    def encode(self, board: Board) -> str:
        """The board as one part of an address, which must not give the answer away."""

    @abstractmethod
    def decode(self, code: str) -> Board:
        """The inverse of `encode`. Anyone can write an address, so it trusts nothing."""

    @abstractmethod
    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        """Every board in what a person has typed or saved, in any of the game's formats."""

    @abstractmethod
    def write_file(self, boards: Sequence[Labelled[Board]], format: str) -> str:
        """A file that `read_file` reads back."""

    @abstractmethod
    def shape(self, board: Board) -> tuple[int, int]:
        """Rows and columns."""

    def size_of(self, board: Board) -> int | None:
        """The size that `generate` would be asked for, if any gives this shape."""
        rows, columns = self.shape(board)
        return rows if rows == columns else None

    def name_size(self, size: int) -> str:
        return f"{size}×{size}"

    def describe_size(self, board: Board) -> str:
        size = self.size_of(board)
        return self.name_size(size) if size else "{1}×{0}".format(*self.shape(board))

    def title_of(self, board: Board) -> str:
        """The title that a board carries in its own code, in the site's language."""
        return ""

    def credit_for(self, board: Board) -> str:
        """What a licence asks to be printed with this board, as plain text."""
        return ""

    def link_to(self, board: Board) -> str:
        return reverse("puzzles:board", args=[self, self.encode(board)])

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        """Labels and addresses of other sites that open this board."""
        return {}

    # Playing. A position that cannot be, or a move that is none, raises PositionError.

    @abstractmethod
    def start(self, board: Board) -> Position: ...

    @abstractmethod
    def write_position(self, board: Board, position: Position) -> str:
        """The position's *marks*, with no white space. The browser spells them the same way."""

    @abstractmethod
    def read_position(self, board: Board, marks: str) -> Position: ...

    @abstractmethod
    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        """The move in a plain form, for players without JavaScript. May raise MoveRefusedError."""

    def count_moves(self, position: Position) -> int | None:
        """For a game that is played against par, which is the count of its answer."""
        return None

    @abstractmethod
    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        """What the browser judges a position by, in named groups. All are met just at a win."""

    @abstractmethod
    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        """The board as HTML, clashes included."""

    @abstractmethod
    def diagram(self, board: Board, position: Position) -> Diagram:
        """The start or the answer as plain shapes, without a player's notes or clashes."""

    @abstractmethod
    def describe(self, board: Board, position: Position) -> Reply:
        """Whether the position is solved, and a sentence about it if one is needed."""

    @abstractmethod
    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        """Help with an unsolved position, after `earlier` hints. Applying each must finish it."""

    def check(self, board: Board, position: Position, answer: Position) -> Reply:
        """For games with `has_check`, on an unsolved position."""
        raise NotImplementedError

    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        """The solver's way from the start, each step on the position that it reasons from."""
        frames: list[Frame] = []
        position = self.start(board)
        while not (ending := self.describe(board, position)).solved:
            step = self.hint(board, position, answer, budget, earlier=1)
            title = _("Step %(number)s") % {"number": len(frames) + 1}
            frames.append(Frame(self.write_position(board, position), step.as_step(title)))
            position = self.read_position(board, step.applied)
        return [*frames, Frame(self.write_position(board, position), ending.as_step(_("The end")))]


AnyGame = Game[Any, Any]
