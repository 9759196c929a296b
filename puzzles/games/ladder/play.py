"""Ladder as a player meets it. Its marks are its words, from the start: `cold,cord,card`."""

from functools import cache
from itertools import pairwise
from unicodedata import normalize

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.play import Constraints, Form, Play
from puzzles.game.replies import MoveRefusedError, PositionError, Reply
from puzzles.games.ladder.engine.board import MOST_STEPS, Board, Ladder, changed_places, refusal
from puzzles.games.ladder.engine.graph import neighbours


class LadderPlay(Play[Board, Ladder]):
    def start(self, board: Board) -> Ladder:
        return (board.start,)

    def write(self, board: Board, position: Ladder) -> str:
        return ",".join(position)

    def read(self, board: Board, marks: str) -> Ladder:
        first, *words = marks.split(",")
        if first != board.start:
            raise PositionError(_("The ladder does not begin with this puzzle’s start."))
        ladder: Ladder = (first,)
        for word in words:
            if ladder[-1] == board.goal or refusal(ladder, word):
                problem = _("Step %(number)s of the ladder breaks the rules.")
                raise PositionError(problem % {"number": len(ladder)})
            ladder += (word,)
        return ladder

    def move(self, board: Board, position: Ladder, form: Form) -> Ladder:
        """game.js refuses in the same words."""
        # A Japanese keyboard types full-width letters.
        word = "".join(normalize("NFKC", form.get("word", "")).split()).lower()
        if reason := refusal(position, word):
            sentence = {
                "full": _("A ladder has at most %(most)s moves. Undo some, or restart."),
                "length": _("Type a word of %(letters)s letters."),
                "same": _("You are on %(word)s already. Change one letter."),
                "far": _("%(word)s is not one letter away from %(last)s."),
                "unknown": _("%(word)s is unknown: it is not in the word list."),
            }[reason.code]
            raise MoveRefusedError(
                sentence % {n: str(part).upper() for n, part in reason.parts.items()}
            )
        return (*position, word)

    def count_moves(self, position: Ladder) -> int:
        return len(position) - 1

    def constraints(self, board: Board) -> Constraints:
        return {
            "steps": [{"kind": "steps", "words": _word_list(len(board.goal)), "most": MOST_STEPS}],
            "goal": [{"kind": "equal", "at": -1, "to": board.goal}],
        }

    def describe(self, board: Board, position: Ladder) -> Reply:
        if position[-1] != board.goal:
            return Reply()
        moves = len(position) - 1
        sentence = ngettext(
            "You reached %(goal)s in %(count)s move.",
            "You reached %(goal)s in %(count)s moves.",
            moves,
        )
        return Reply(sentence % {"goal": board.goal.upper(), "count": moves}, solved=True)


@cache
def _word_list(letters: int) -> str:
    """In order, each word without the letters that it keeps of the one before, and capitalised."""
    words = sorted(neighbours(letters))
    kept = [0, *(changed_places(*pair)[0] for pair in pairwise(words))]
    return "".join(word[count:].capitalize() for count, word in zip(kept, words, strict=True))
