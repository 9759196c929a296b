"""A Slide as text: its start and its goal, or rows of words to scramble, and any clues."""

import random
import re
from collections import Counter
from collections.abc import Callable
from functools import cache

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.formats import quoted
from puzzles.engine.formats.word_lines import WordLines, read_puzzles
from puzzles.engine.levels import Level
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.games.slide.engine.board import GAP, ROWS, WIDTH, Board, Tray
from puzzles.games.slide.engine.clues import with_clue
from puzzles.games.slide.engine.generator import avoided_word_in, scramble
from puzzles.games.slide.engine.levels import PARS

EXAMPLE = "cal./tubm/doge calm/tube/dog."
_GAPS = str.maketrans("_-", GAP * 2)
# Enough to scramble a hundred or so typed Slides, and little enough for any visitor to ask for.
_WORK_PER_PASTE = 150_000


class SlideFormats(WordLines[Board]):
    def __init__(self, vocabulary: Callable[[], Vocabulary]) -> None:
        self._vocabulary = vocabulary

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        budget = Budget(_WORK_PER_PASTE) if max_side else Budget.for_command()

        def read(words: list[str]) -> Board:
            words = [word.translate(_GAPS) for word in words]
            if len(words) == 2 and "/" in words[0] and "/" in words[1]:
                return board_of(words[0].split("/"), words[1].split("/"))
            return _scrambled(" ".join(words).replace("/", " ").split(), self._vocabulary(), budget)

        return read_puzzles(data, read, EXAMPLE, goes_on=_lacks_its_last_row, with_clue=with_clue)


FORMATS = SlideFormats(cache(Vocabulary))


def board_of(start_rows: list[str], goal_rows: list[str]) -> Board:
    start, goal = _tray_of(start_rows), _goal_of(goal_rows)
    if len(start) != len(goal):
        raise BoardError(_("the start and the goal have different numbers of rows."))
    if strays := sorted(set(start) - set(goal)):
        raise BoardError(_("the start has %(letter)r, and the goal has not."), letter=strays[0])
    return Board(start, goal)


def _lacks_its_last_row(words: list[str], below: list[str]) -> bool:
    """Rows of words may be typed one on a line. A level may follow the last, which is short."""
    are_rows = len(words) <= max(ROWS) and all(len(w) == WIDTH and w.isalpha() for w in words)
    return are_rows and (len(below) == 1 or len(below[0].rstrip("._-")) < WIDTH)


def _scrambled(words: list[str], vocabulary: Vocabulary, budget: Budget) -> Board:
    """The same words, level and number always give the same start."""
    last = next((at for at, word in enumerate(words) if len(word.rstrip(GAP)) < WIDTH), len(words))
    goal = _goal_of(words[: last + 1])
    wishes = " ".join(words[last + 1 :])
    if not (asked := re.fullmatch(rf"({'|'.join(PARS)})? ?[0-9]*", wishes)):
        raise BoardError(
            _("only a level and a number may follow the three-letter word, not %(text)s."),
            text=quoted(wishes),
        )
    if word := avoided_word_in(goal, vocabulary):
        raise BoardError(_("a row or a column spells %(word)r, a word to avoid."), word=word)
    level = Level(asked[1] or (Level.HARD if last + 1 == max(ROWS) else Level.EASY))
    try:
        board = scramble(goal, level, random.Random(goal + wishes), budget, vocabulary)
    except OutOfBudget:
        raise BoardError(_("that is too many Slides to scramble at once.")) from None
    if board is None:
        raise BoardError(_("every scramble tried spells a word to avoid. Try other rows."))
    return board


def _goal_of(rows: list[str]) -> Tray:
    """Its gap need not be written."""
    *upper, last = rows
    if len(last.removesuffix(GAP)) != WIDTH - 1 or GAP in "".join(rows).removesuffix(GAP):
        raise BoardError(
            _("a Slide’s goal is four-letter words, then a three-letter one, like: %(line)s"),
            line=EXAMPLE.split()[1],
        )
    return _tray_of([*upper, last.ljust(WIDTH, GAP)])


def _tray_of(rows: list[str]) -> Tray:
    tray = "".join(rows)
    for row in rows:
        if not re.fullmatch(rf"[a-z.]{{{WIDTH}}}", row):
            cause = _("the row %(row)s is not four tiles, each a letter or a dot for the gap.")
            raise BoardError(cause, row=quoted(row))
    if len(rows) not in ROWS:
        cause = _("a tray has %(least)s to %(most)s rows, not %(rows)s.")
        raise BoardError(cause, least=min(ROWS), most=max(ROWS), rows=len(rows))
    if tray.count(GAP) != 1:
        raise BoardError(_("a tray has exactly one gap, written as a dot."))
    if twice := [letter for letter, count in Counter(tray).items() if count > 1]:
        cause = _("a tray uses no letter twice, and this one repeats %(letters)s.")
        raise BoardError(cause, letters=", ".join(map(repr, twice)))
    return tray
