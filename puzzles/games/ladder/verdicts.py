"""What the desk and `solve` say about a Ladder."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from puzzles.game.verdicts import Exhibit, Report, Verdict
from puzzles.game.word_games import not_offered, site_vocabulary
from puzzles.games.ladder.engine.board import Board, Ladder, changed_places
from puzzles.games.ladder.engine.levels import level_of
from puzzles.games.ladder.engine.search import count_par_ladders, par_ladder


def judge(board: Board) -> Verdict[Ladder]:
    """It needs no budget: the word list bounds the search."""
    vocabulary = site_vocabulary()
    if board.start == board.goal:
        return Verdict(problem=_("The start is already the goal."))
    if avoided := vocabulary.avoided.intersection(board):
        return Verdict(problem=not_offered(min(avoided)))
    answer = par_ladder(board, vocabulary)
    if answer is None:
        problem = _("No ladder leads from “%(start)s” to “%(goal)s”.") % board._asdict()
        return Verdict(problem=problem)
    if avoided := vocabulary.avoided.intersection(answer):
        problem = _("Every par ladder needs a word that the site avoids, such as “%(word)s”.")
        return Verdict(problem=problem % {"word": min(avoided)})
    par = len(answer) - 1
    caption = " ".join(_notes(board, answer))
    return Verdict(
        answer,
        level_of(par),
        {"par": par, "ways": count_par_ladders(board)},
        exhibits=lambda: [Exhibit(answer, {}, "A par ladder", caption)],
    )


def report(board: Board, *, count_only: bool) -> Report:
    answer = par_ladder(board, site_vocabulary()) or ()
    par = len(answer) - 1 if answer else None
    text = f"({board.start} to {board.goal}): "
    if par is None:
        text += "no ladder joins these words."
    elif count_only:
        text += f"par {par}."
    else:
        text += f"par {par}, level {level_of(par)}.\n\n" + "\n".join(f"  {w}" for w in answer)
    return Report({**board._asdict(), "par": par, "answer": list(answer)}, text)


def _notes(board: Board, answer: Ladder) -> Iterator[str]:
    """The par ladder, and where this puzzle falls short of those that the site makes."""
    vocabulary = site_vocabulary()
    yield f"A par ladder: {', '.join(answer)}."
    if rare := [word for word in answer[1:-1] if word not in vocabulary.common]:
        yield f"Par cannot be reached without a rare word, such as “{rare[0]}”."
    yield from (
        f"“{end}” is not an everyday word." for end in board if end not in vocabulary.everyday
    )
    if len(changed_places(*board)) < len(board.start):
        yield "The ends have a letter in the same place."
