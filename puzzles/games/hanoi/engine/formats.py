"""A Hanoi as text: its start and its goal, each peg from the bottom up. `21/-/- -/-/21`"""

import re
from itertools import pairwise

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import quoted, split_lines
from puzzles.engine.formats.word_lines import WordLines, read_puzzles
from puzzles.games.hanoi.engine.board import EMPTY, MOST_DISCS, Board, Layout

EXAMPLE = "21/-/- -/-/21"
_AUTOCORRECTED_DASH = re.compile("(?<=/)[–—\u2212]|[–—\u2212](?=/)")


class HanoiFormats(WordLines[Board]):
    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        text = "\n".join(line.typed for line in split_lines(data))
        return read_puzzles(_AUTOCORRECTED_DASH.sub(EMPTY, text), board_of, EXAMPLE)


FORMATS = HanoiFormats()


def board_of(words: list[str]) -> Board:
    if len(words) == 3 and words[1] == "to":
        words = words[::2]
    if len(words) != 2 or not all("/" in word for word in words):
        cause = _("a Hanoi is its start, a space and its goal, on one line like: %(line)s")
        raise BoardError(cause, line=EXAMPLE)
    start = _within(_("in the start, %(fault)s"), words[0])
    goal = _within(_("in the goal, %(fault)s"), words[1])
    pegs, goal_pegs = (word.count("/") + 1 for word in words)
    if pegs != goal_pegs:
        cause = _("the start has %(start)s pegs, but the goal has %(goal)s.")
        raise BoardError(cause, start=pegs, goal=goal_pegs)
    if len(start) != len(goal):
        cause = _("disc %(disc)s is in only one of the start and the goal.")
        raise BoardError(cause, disc=max(len(start), len(goal)))
    return Board(start, goal, pegs)


def layout_of(text: str) -> Layout:
    stacks = text.split("/")
    if len(stacks) not in MOST_DISCS:
        raise BoardError(_("the count of pegs is %(count)s. It must be 3 or 4."), count=len(stacks))
    pegs: dict[int, int] = {}
    for peg, stack in enumerate(stacks):
        for disc in _discs_in(stack, peg + 1):
            if disc in pegs:
                raise BoardError(_("disc %(disc)s appears twice."), disc=disc)
            pegs[disc] = peg
    discs = range(1, max(pegs, default=1) + 1)
    if missing := set(discs) - set(pegs):
        raise BoardError(_("disc %(disc)s is missing."), disc=min(missing))
    if len(discs) > (most := MOST_DISCS[len(stacks)]):
        cause = _("there are too many discs: %(pegs)s pegs take %(most)s at most.")
        raise BoardError(cause, pegs=len(stacks), most=most)
    return tuple(pegs[disc] for disc in discs)


def _within(place: str, text: str) -> Layout:
    try:
        return layout_of(text)
    except BoardError as error:
        raise BoardError(place, fault=error) from None


def _discs_in(stack: str, peg: int) -> list[int]:
    if stack == EMPTY:
        return []
    if not re.fullmatch("[1-9]+", stack):
        cause = _("peg %(peg)s holds %(text)s. Write discs as 1 to 9, and - for an empty peg.")
        raise BoardError(cause, peg=peg, text=quoted(stack))
    discs = list(map(int, stack))
    for below, above in pairwise(discs):
        if above > below:
            cause = _(
                "peg %(peg)s has disc %(above)s on the smaller disc %(below)s. "
                "Write each peg from the bottom up."
            )
            raise BoardError(cause, peg=peg, above=above, below=below)
    return discs
