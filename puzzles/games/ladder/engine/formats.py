"""A Ladder as text: `cold warm`."""

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import quoted
from puzzles.engine.formats.word_lines import WordLines, read_puzzles
from puzzles.engine.words.lists import LENGTHS
from puzzles.engine.words.vocabulary import accepted
from puzzles.games.ladder.engine.board import Board

EXAMPLE = "cold warm"


class LadderFormats(WordLines[Board]):
    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        return read_puzzles(data, board_of, EXAMPLE)


FORMATS = LadderFormats()


def board_of(words: list[str]) -> Board:
    if len(words) == 3 and words[1] == "to":
        words = words[::2]
    if len(words) != 2:
        cause = _("a Ladder is two words on one line, its start and its goal, like: %(line)s")
        raise BoardError(cause, line=EXAMPLE)
    start, goal = words
    if len(start) != len(goal):
        raise BoardError(
            _("%(start)s and %(goal)s differ in length. Both ends need as many letters."),
            start=quoted(start),
            goal=quoted(goal),
        )
    if len(start) not in LENGTHS:
        raise BoardError(
            _("%(word)s is not in the word list, whose words have %(least)s to %(most)s letters."),
            word=quoted(start),
            least=min(LENGTHS),
            most=max(LENGTHS),
        )
    for word in words:
        if not accepted(word):
            raise BoardError(_("%(word)s is not in the word list."), word=quoted(word))
    return Board(start, goal)
