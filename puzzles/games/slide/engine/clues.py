"""The clue of each row: an editor’s own, or the one in clues.txt."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.headings import tidy
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.games.slide.engine.board import Board

LONGEST_CLUE = 60


@cache
def stock_clues() -> Mapping[str, str]:
    lines = Path(__file__).with_name("clues.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


def clues_of(board: Board) -> list[str]:
    """From the top. A word with no clue stands in its place."""
    own = dict(board.own_clues)
    return [own.get(word) or stock_clues().get(word, word.upper()) for word in board.words]


def with_clue(board: Board, word: str, typed: str) -> Board:
    """The board with an editor’s clue for one of its words."""
    own, clue = dict(board.own_clues), tidy(typed)
    if word not in board.words:
        cause = _("there is a clue for %(word)r, which is not one of this Slide’s words.")
    elif word in own:
        cause = _("there are two clues for %(word)r.")
    elif not 0 < len(clue) <= LONGEST_CLUE or "|" in clue:
        cause = _("the clue for %(word)r must have 1 to %(most)s characters, and no |.")
    elif word in _words_in(clue):
        cause = _("the clue for %(word)r holds the word itself.")
    else:
        own[word] = clue
        in_order = tuple((row, own[row]) for row in board.words if row in own)
        return board._replace(own_clues=in_order)
    raise BoardError(cause, word=word, most=LONGEST_CLUE)


def avoided_word_in_clue(clue: str, vocabulary: Vocabulary) -> str:
    return min(vocabulary.avoided.intersection(_words_in(clue)), default="")


@cache
def words_with_avoided_clues(vocabulary: Vocabulary) -> frozenset[str]:
    """None, unless an operator has added to the words to avoid."""
    clues = stock_clues().items()
    return frozenset(word for word, clue in clues if avoided_word_in_clue(clue, vocabulary))


def _words_in(clue: str) -> list[str]:
    return re.findall(r"[^\W_]+", clue.lower())
