"""What Ladder says to a player: refusals, hints and the win."""

from unicodedata import normalize

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.replies import MoveRefusedError, Reply
from puzzles.game.word_games import site_vocabulary
from puzzles.games.ladder.engine.board import Board, Ladder, refusal
from puzzles.games.ladder.engine.search import hinted
from puzzles.games.ladder.marks import write_marks


def climb(ladder: Ladder, typed: str) -> Ladder:
    """game.js refuses in the same words."""
    # A Japanese keyboard types full-width letters.
    word = "".join(normalize("NFKC", typed).split()).lower()
    if reason := refusal(ladder, word):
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
    return (*ladder, word)


def describe(board: Board, ladder: Ladder) -> Reply:
    if ladder[-1] != board.goal:
        return Reply()
    moves = len(ladder) - 1
    sentence = ngettext(
        "You reached %(goal)s in %(count)s move.", "You reached %(goal)s in %(count)s moves.", moves
    )
    return Reply(sentence % {"goal": board.goal.upper(), "count": moves}, solved=True)


def hint(ladder: Ladder, answer: Ladder) -> Reply:
    vocabulary = site_vocabulary()
    after, left = hinted(ladder, answer, vocabulary)
    if len(after) < len(ladder):
        sentence = _("Go back to %(word)s.")
    elif after[-1] in vocabulary.common or not left:
        sentence = _("The next word is %(word)s.")
    else:
        sentence = _("The next word is %(word)s: it is rare, but no plainer word is as quick.")
    rest = ngettext(
        "From there it is %(count)s move to the goal.",
        "From there it is %(count)s moves to the goal.",
        left,
    )
    rest = rest % {"count": left} if left else _("That is the goal.")
    text = f"{sentence % {'word': after[-1].upper()}} {rest}"
    return Reply(text, _("Hint"), applied=write_marks(after))
