"""The game interface, filled in as far as it is the same for every word game."""

from collections.abc import Sequence
from functools import cache

from django.conf import settings
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from puzzles.engine.board import BoardError, GenerationError, Labelled
from puzzles.engine.levels import Level
from puzzles.engine.words.files import write_puzzles
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.game.interface import Board, Game, Position

_vocabulary = cache(Vocabulary)


def site_vocabulary() -> Vocabulary:
    return _vocabulary(settings.LAMPSITE_AVOID_WORDS)


def not_offered(word: str) -> str:
    return _("This puzzle holds “%(word)s”, a word that the site avoids.") % {"word": word}


def damaged_link(error: BoardError | None = None) -> BoardError:
    lost = _("It does not spell a board; part of it may have been lost or changed.")
    return BoardError(capfirst(error.worded(_)) if error else lost)


class WordGame(Game[Board, Position]):
    """Its board's `str` is its line."""

    rest_days = 30
    is_typed_as_words = True

    def write(self, board: Board) -> str:
        return str(board)

    def write_file(self, boards: Sequence[Labelled[Board]], format: str) -> str:
        return write_puzzles(boards)

    def check_size(self, level: Level, size: int) -> None:
        if size != self.daily_sizes[level]:
            usual = self.name_size(self.daily_sizes[level])
            raise GenerationError(f"At level {level}, {self.name} has one size: {usual}.")
