"""Slide, as the site sees it."""

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.formats.word_lines import split_clues
from puzzles.engine.levels import Level
from puzzles.engine.words.vocabulary import accepted
from puzzles.game.interface import Guide, Lesson
from puzzles.game.maker import Maker
from puzzles.game.notation import Notation, damaged_link
from puzzles.game.par_game import ParGame
from puzzles.game.replies import Reply
from puzzles.game.verdicts import Exhibit
from puzzles.game.word_games import REST_DAYS, not_offered, site_vocabulary
from puzzles.games.slide.display import SlideDisplay
from puzzles.games.slide.engine import generator, search
from puzzles.games.slide.engine.board import (
    GAP,
    WIDTH,
    Board,
    Position,
    counted,
    out_of_place,
    rows_of,
    solvable,
)
from puzzles.games.slide.engine.clues import avoided_word_in_clue, clues_of, with_clue
from puzzles.games.slide.engine.formats import SlideFormats, board_of
from puzzles.games.slide.engine.levels import PARS, ROWS
from puzzles.games.slide.engine.stages import staged_slide
from puzzles.games.slide.play import SlidePlay, words_of


class SlideNotation(Notation[Board]):
    """An address is the start, then each tile's home as a hex digit, so that no word shows.

    An editor's clues go between the two, where a link that is cut short cannot lose them unseen.
    """

    is_typed_as_words = True

    def read(self, line: str) -> Board:
        trays, clues = split_clues(line)
        start, _space, goal = trays.strip().partition(" ")
        board = board_of(start.split("/"), goal.split("/"))
        for word, clue in clues:
            board = with_clue(board, word, clue)
        return board

    def canonical(self, board: Board) -> str:
        return board.without_clues

    def write_for_page(self, board: Board) -> str:
        return board.without_clues

    def encode(self, board: Board) -> str:
        homes = "".join(f"{board.goal.index(letter):x}" for letter in board.start)
        own = dict(board.own_clues)
        clues = "|".join(own.get(word, "") for word in board.words) if own else ""
        parts = board.start.replace(GAP, "_"), urlsafe_base64_encode(clues.encode()), homes
        return "-".join(filter(None, parts))

    def decode(self, code: str) -> Board:
        found = re.fullmatch(r"(?a)([a-z_]{1,16})-(?:([\w-]+)-)?([0-9a-f]{1,16})", code)
        homes = [int(digit, 16) for digit in found[3]] if found else []
        if not found or sorted(homes) != list(range(len(found[1]))):
            raise damaged_link()
        start = found[1].replace("_", GAP)
        goal = "".join(letter for _home, letter in sorted(zip(homes, start, strict=True)))
        try:
            board = board_of(rows_of(start), rows_of(goal))
            if found[2]:
                clues = urlsafe_base64_decode(found[2]).decode().split("|")
                for word, clue in zip(board.words, clues, strict=True):
                    board = with_clue(board, word, clue) if clue else board
        except BoardError as error:
            raise damaged_link(error) from error
        except ValueError as error:
            raise damaged_link() from error
        return board


class SlideMaker(Maker[Board]):
    daily_sizes = ROWS
    rest_days = REST_DAYS

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generator.generate(level, rng, budget, site_vocabulary(), avoid))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset(board.words)

    def shape(self, board: Board) -> tuple[int, int]:
        return board.rows, WIDTH

    def size_of(self, board: Board) -> int:
        return board.rows

    def name_size(self, size: int) -> str:
        return gettext("%(count)s rows") % {"count": size}


class Slide(ParGame[Board, Position]):
    slug = "slide"
    hue = "pink"
    card_script = "slide/card.js"
    name = _("Slide")
    tagline = _("Slide tiles into words")
    summary = _("Work out a word from each row’s clue, then slide the letter tiles into place.")
    levels = {
        Level.EASY: _("Three rows, par 8 to 10"),
        Level.MIDDLE: _("Three rows, par 14 to 16"),
        Level.HARD: _("Four rows, par 18 to 20"),
        Level.SUNDAY: _("Four rows, par 24 to 26"),
    }
    figure_names = {"par": _("Par"), "out_of_place": _("Tiles out of place")}
    hides_title = True

    formats = SlideFormats(site_vocabulary)
    notation = SlideNotation()
    maker = SlideMaker()
    play = SlidePlay()
    display = SlideDisplay()
    # Each has a par below a daily's, so the guide spoils none.
    guide = Guide(
        {
            "first": Lesson("cal./tubm/doge calm/tube/dog."),
            "turn": Lesson("glow/duas/tek. glow/dusk/tea."),
            "example": Lesson("cwrm/a.in/foly warm/coin/fly."),
        }
    )

    def shortest_way(self, board: Board, position: Position, budget: Budget) -> Sequence[Position]:
        if not solvable(position.tray, board.goal):
            return []
        way = [position]
        for letter in search.shortest_way(position.tray, board.goal, budget):
            way.append(counted(way[-1], letter, board.goal))
        return way

    def flaw(self, board: Board, way: Sequence[Position]) -> str:
        for tray in (board.start, board.goal):
            if word := generator.avoided_word_in(tray, site_vocabulary()):
                return not_offered(word)
        for clue in clues_of(board):
            if word := avoided_word_in_clue(clue, site_vocabulary()):
                return not_offered(word)
        for word in board.words:
            if not accepted(word):
                return gettext("“%(word)s” is not in the word list.") % {"word": word}
        if board.start == board.goal:
            return gettext("The start is already the goal.")
        return "" if way else _unsolvable()

    def level_of(self, board: Board, par: int) -> Level:
        """A par between two levels counts as the harder."""
        return next((level for level, pars in PARS.items() if par <= pars[-1]), Level.BEYOND)

    def measure(self, board: Board, par: int) -> dict[str, int]:
        return {"par": par, "out_of_place": out_of_place(board.start, board.goal)}

    def exhibits(self, board: Board, way: Sequence[Position]) -> Sequence[Exhibit[Position]]:
        if not way:
            return []
        start = f"The start. A par solution slides {', '.join(_letters(way)).upper()}."
        if 2 * out_of_place(board.start, board.goal) < len(board.goal) - 1:
            start += " Most tiles begin in their places."
        rare = [word for word in board.words if word not in site_vocabulary().everyday]
        goal = f"The words: {', '.join(map(_with_its_clue, board.words, clues_of(board)))}."
        goal += "".join(f" “{word}” is not an everyday word." for word in rare)
        return [Exhibit(way[0], {}, "The start", start), Exhibit(way[-1], {}, "The goal", goal)]

    def hint(
        self, board: Board, position: Position, answer: Position, budget: Budget, earlier: int
    ) -> Reply:
        if not earlier:
            sentence = gettext(
                "From the top, the words are %(words)s. Ask again for the next move."
            )
            return Reply(sentence % words_of(board), gettext("Hint · The words"))
        with suppress(OutOfBudget):
            return super().hint(board, position, answer, budget, earlier)
        letter, bound_for_home = staged_slide(position.tray, board.goal)
        why = gettext("This helps to bring %(tiles)s home, though there may be a shorter way.")
        reply = _sliding(
            board, position, letter, why % {"tiles": ", ".join(bound_for_home.upper())}
        )
        after = counted(position, letter, board.goal)
        return replace(reply, applied=self.play.write(board, after))

    def tell(self, board: Board, before: Position, after: Position, left: int) -> Reply:
        rest = ngettext(
            "After that, the shortest way takes %(count)s more move.",
            "After that, the shortest way takes %(count)s more moves.",
            left,
        )
        why = rest % {"count": left} if left else gettext("That is the last move.")
        return _sliding(board, before, _letters([before, after])[0], why)

    def as_json(self, board: Board, way: Sequence[Position]) -> dict[str, Any]:
        return {
            "start": rows_of(board.start),
            "goal": rows_of(board.goal),
            "par": len(way) - 1 if way else None,
            "answer": _letters(way),
            "clues": clues_of(board),
        }

    def as_text(self, board: Board, way: Sequence[Position], *, count_only: bool) -> str:
        """Any letters will do here: only the site needs the rows to be words."""
        rows = zip(rows_of(board.start), rows_of(board.goal), strict=True)
        trays = [f"  {start}   {goal}" for start, goal in rows]
        ending = [f"Not in the word list: {word}." for word in board.words if not accepted(word)]
        finding = f"par {len(way) - 1}" if way else "no way"
        if not way:
            ending.append(_unsolvable())
        elif not count_only:
            finding += f", level {self.level_of(board, len(way) - 1)}"
            ending += [f"Slide, in order: {' '.join(_letters(way))}"] if way[1:] else []
        paragraphs = [f"({board.rows} rows): {finding}.", "\n".join(trays), "\n".join(ending)]
        return "\n\n".join(filter(None, paragraphs))


def _with_its_clue(word: str, clue: str) -> str:
    return f"{word} ({'no clue, so players see the word' if clue == word.upper() else clue})"


def _letters(way: Sequence[Position]) -> list[str]:
    """The tiles that slide."""
    return [before.tray[after.tray.index(GAP)] for before, after in pairwise(way)]


def _sliding(board: Board, position: Position, letter: str, why: str) -> Reply:
    square = position.tray.index(letter)
    towards, sentence = {
        -WIDTH: ("up", gettext("Slide %(letter)s up.")),
        WIDTH: ("down", gettext("Slide %(letter)s down.")),
        -1: ("left", gettext("Slide %(letter)s left.")),
        1: ("right", gettext("Slide %(letter)s right.")),
    }[position.tray.index(GAP) - square]
    return Reply(
        f"{sentence % {'letter': letter.upper()}} {why}",
        gettext("Hint · %(words)s") % words_of(board),
        {square: {"hint": "target", "towards": towards}},
    )


def _unsolvable() -> str:
    return gettext("This tray cannot be solved. With any two of its letters swapped, it could be.")


GAME = Slide()
