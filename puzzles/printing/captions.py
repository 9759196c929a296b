"""A board with the words that go with it on paper. A daily has a day; a worksheet's has none."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.template import defaultfilters
from django.utils.translation import gettext as _

from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.play.puzzle import Puzzle


class Captioned(NamedTuple):
    board: Diagram
    heading: str
    about: Sequence[str]
    how_to_read: str
    licence: str


def captioned_puzzle(puzzle: Puzzle) -> Captioned:
    game = puzzle.game
    title = "" if game.hides_title else puzzle.title
    byline = puzzle.author and _("by %(author)s") % {"author": puzzle.author}
    day = long_date(puzzle.day) if puzzle.day else ""
    about = [joined(day, _level(puzzle)), joined(title, byline)]
    rules = str(game.display.rules_in_a_line)
    return Captioned(puzzle.on_paper, _heading(puzzle), about, rules, puzzle.full_licence)


def captioned_answer(puzzle: Puzzle) -> Captioned:
    game = puzzle.game
    when = _("Answer for %(day)s") % {"day": short_date(puzzle.day)} if puzzle.day else ""
    return Captioned(
        game.display.diagram(puzzle.board, puzzle.answer),
        _heading(puzzle),
        [when, puzzle.title if game.hides_title else ""],
        str(game.display.answer_note),
        puzzle.full_licence,
    )


def long_date(day: date) -> str:
    return defaultfilters.date(day, _("l j F Y"))


def short_date(day: date) -> str:
    return defaultfilters.date(day, _("j F Y"))


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _heading(puzzle: Puzzle) -> str:
    return puzzle.heading if puzzle.day else f"{puzzle.number}. {puzzle.game.name}"


def _level(puzzle: Puzzle) -> str:
    if puzzle.par:
        return _("Par %(par)s") % {"par": puzzle.par}
    return _("Sunday level") if puzzle.level is Level.SUNDAY else puzzle.level_name
