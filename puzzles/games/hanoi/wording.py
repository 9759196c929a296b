"""Pegs and hints in words. static/hanoi/wording.js says the same with no network."""

from django.utils.translation import gettext as _

from puzzles.games.hanoi.engine.board import Board, Layout, Move
from puzzles.games.hanoi.engine.search import shortest_way


def describe_pegs(board: Board, layout: Layout) -> list[str]:
    held, empty = _("Peg %(peg)s, from the bottom: %(discs)s."), _("Peg %(peg)s is empty.")
    return [
        (held if stack else empty) % {"peg": peg, "discs": ", ".join(map(str, stack))}
        for peg, stack in enumerate(board.stacks(layout), 1)
    ]


def explain(board: Board, layout: Layout, move: Move) -> str:
    """The first move of a shortest way, by what it does for the largest disc that is astray."""
    largest = max(at + 1 for at, peg in enumerate(layout) if peg != board.goal[at])
    aim = next(later for later in shortest_way(board, layout) if later.disc == largest)
    in_the_way = (at + 1 for at in range(largest - 1) if layout[at] in (aim.source, aim.target))
    blocker = max(in_the_way, default=0)
    if move == aim and aim.target == board.goal[largest - 1]:
        sentence = _("Move the %(disc)s to %(peg)s. That is its place in the goal.")
    elif move == aim:
        sentence = _(
            "Move the %(disc)s to %(peg)s. It will move again, but this detour is a shortest way."
        )
    elif move.disc == blocker:
        sentence = _(
            "The %(largest)s must reach %(aim)s, so clear the %(disc)s: move it to %(peg)s."
        )
    elif blocker:
        sentence = _(
            "The %(largest)s must reach %(aim)s, so clear the %(blocker)s. "
            "To prepare, move the %(disc)s to %(peg)s."
        )
    else:
        sentence = _(
            "The %(largest)s must reach %(aim)s, but that can wait. "
            "First move the %(disc)s to %(peg)s."
        )
    inner = [_("the middle peg")] if board.pegs == 3 else [_("the second peg"), _("the third peg")]
    names = [_("the left peg"), *inner, _("the right peg")]
    discs = {"disc": move.disc, "largest": largest, "blocker": blocker}
    return sentence % {**discs, "peg": names[move.target], "aim": names[aim.target]}
