"""The interface that every game fills. docs/adding-a-game.md walks through it.

The site never looks inside a board or a position: it stores them, sends them and hands them back.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget
from puzzles.engine.formats import Formats
from puzzles.engine.levels import Level
from puzzles.game.display import Display
from puzzles.game.drawing_tool import DrawingTool
from puzzles.game.maker import Maker
from puzzles.game.notation import Notation
from puzzles.game.play import Play
from puzzles.game.replies import Frame, Reply
from puzzles.game.verdicts import Position, Report, Verdict

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Lesson(NamedTuple):
    line: str
    marks: str = ""  # Where it begins, if that is not the start.


class Guide(NamedTuple):
    """What a game's guide.html is given."""

    lessons: Mapping[str, Lesson] = {}  # By name. The one called `example` is stepped through.
    figures: Sequence[str] = ()  # Those of a verdict whose means players are shown.
    context: Callable[[], Mapping[str, object]] = dict


class Game(ABC, Generic[Board, Position]):
    slug: str
    name: "StrOrPromise"
    tagline: "StrOrPromise"  # The aim, in a few words.
    summary: "StrOrPromise"  # A sentence or two for search engines and link previews.
    # The levels that are made, from the easiest, each with what it asks of the player.
    levels: Mapping[Level, "StrOrPromise"]
    figure_names: Mapping[str, "StrOrPromise"]  # Of a verdict's figures, in the desk's order.

    formats: Formats[Board]
    notation: Notation[Board]
    maker: Maker[Board]
    play: Play[Board, Position]
    display: Display[Board, Position]
    guide = Guide()
    drawing_tool: DrawingTool[Board, Position] | None = None  # Without one, editors only type.

    hue = "yellow"  # One of those in lampsite/colours.css.
    card_script = ""  # A static module that turns its card on the day's page into the solved board.
    auto_marks: "StrOrPromise" = ""  # Labels the setting that turns on its view's `autoMarks`.

    has_check = False  # Marks can be wrong, so there are Check and Trial.
    hides_title = False  # A board's title would give the answer away.
    has_front_page = False  # Its daily is at `/`.
    # For free play at `/<slug>/`: the board that a query asks for, or a BoardError.
    deal: Callable[[Mapping[str, Any]], Board] | None = None
    deals_at_random = True  # So it must deal again when a board is a daily to come.
    free_sizes: Mapping[int, str] = {}  # The sizes that free play offers, with their labels.
    record_script = ""  # A static module that adds to its part of the record's page.
    urlconf = ""  # A module with pages of the game's own, such as a solver.

    def __str__(self) -> str:
        return self.slug

    @property
    def tally_prefix(self) -> str:
        return self.slug

    @cached_property
    def files(self) -> dict[str, str]:
        """Its pages are among the templates, and the rest among static files."""
        folder = type(self).__module__.split(".")[-2]
        pages = {name: f"{name}.html" for name in ("play", "rules", "help", "guide", "own")}
        others = {"icon": "icon.svg", "script": "game.js", "styles": "game.css"}
        return {name: f"{folder}/{file}" for name, file in (pages | others).items()}

    def pages(self) -> Mapping[str, str]:
        """Labels and addresses of its free play and its own pages, for menus and the sitemap."""
        return {gettext("Free play"): reverse("puzzles:game", args=[self])} if self.deal else {}

    def link_to(self, board: Board) -> str:
        return reverse("puzzles:board", args=[self, self.notation.encode(board)])

    def as_stored(self, board: Board, answer: Position) -> Board:
        """A daily's board, for a game that may since have found a better answer than its own."""
        return board

    @abstractmethod
    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        """Never raises: a spent budget is one more verdict."""

    @abstractmethod
    def report(self, board: Board, budget: Budget, *, count_only: bool) -> Report:
        """What `solve` prints."""

    @abstractmethod
    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        """Help with an unsolved position, after `earlier` hints. Applying each must finish it."""

    @abstractmethod
    def replay(self, board: Board, answer: Position, budget: Budget) -> list[Frame]:
        """The solver's way from the start, each step on the position that it reasons from."""


AnyGame = Game[Any, Any]
