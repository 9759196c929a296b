"""The ideas that a player uses on one line. Each is sound on a line whose clue can still fit."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from puzzles.games.picture.engine.board import Clue, room_for
from puzzles.games.picture.engine.placing import Marks, Placing
from puzzles.games.picture.engine.steps import Rule

_FILLED, _CROSSED, _OPEN = "#", "x", "."
_DONE = re.compile(r"(?:x|#+(?=x|$))*")


class Idea(NamedTuple):
    rank: int  # The lower, the easier to see.
    rule: Rule
    code: str
    parts: Mapping[str, int]
    marks: Marks  # Only new ones.


class _Finding(NamedTuple):
    code: str
    parts: Mapping[str, int]
    filled: int = 0
    crossed: int = 0


class _Line:
    """Its `stretch` is what is left between the crosses and closed runs at its two ends."""

    def __init__(self, clue: Clue, length: int, marks: Marks, placing: Placing) -> None:
        self.clue, self.length, self.marks, self.placing = clue, length, marks, placing
        text = "".join(
            _FILLED if marks.filled >> at & 1 else _CROSSED if marks.crossed >> at & 1 else _OPEN
            for at in range(length)
        )
        head, tail = _done(text), _done(text[::-1])
        self.start, self.end = len(head), length - len(tail)
        self.stretch = text[self.start : self.end]
        self.runs = clue[_count_runs(head) : len(clue) - _count_runs(tail)]
        self.is_whole = len(self.stretch) == length

    def span(self, start: int, end: int, *, backwards: bool = False) -> int:
        """Places counted along the stretch, and cut to it."""
        size = len(self.stretch)
        start, end = max(start, 0), min(end, size)
        if backwards:
            start, end = size - end, size - start
        return _span(self.start + start, self.start + end)

    def from_each_end(self) -> Iterator[tuple[str, str, int, bool]]:
        """The end's name, the stretch as seen from it, the nearest run, and whether backwards."""
        if self.runs:
            yield "first", self.stretch, self.runs[0], False
            yield "last", self.stretch[::-1], self.runs[-1], True


def ideas_for(clue: Clue, length: int, marks: Marks, placing: Placing) -> Iterator[Idea]:
    """Every idea that gives a new mark, the easiest first. The last gives all that there are."""
    if placing.settled == marks:
        return
    line = _Line(clue, length, marks, placing)
    for rank, (rule, find) in enumerate(_IDEAS):
        for code, parts, filled, crossed in find(line):
            if any(new := Marks(filled & ~marks.filled, crossed & ~marks.crossed)):
                yield Idea(rank, rule, code, parts, new)


def _finished(line: _Line) -> Iterator[_Finding]:
    if line.marks.filled.bit_count() == sum(line.clue):
        yield _Finding("finished" if line.clue else "blank", {}, *line.placing.settled)


def _exact_fit(line: _Line) -> Iterator[_Finding]:
    if line.clue == (line.length,):
        yield _Finding("whole", {"run": line.length}, *line.placing.settled)
    elif room_for(line.clue) == line.length:
        yield _Finding("exact", {}, *line.placing.settled)
    elif line.length - line.marks.crossed.bit_count() == sum(line.clue):
        yield _Finding("just-enough", {}, *line.placing.settled)
    elif room_for(line.runs) == len(line.stretch):
        yield _Finding("exact-rest", {}, *line.placing.settled)


def _at_edge(line: _Line) -> Iterator[_Finding]:
    for end, stretch, run, backwards in line.from_each_end():
        if stretch[0] == _FILLED:
            filled = line.span(0, run, backwards=backwards)
            crossed = line.span(run, run + 1, backwards=backwards)
            yield _Finding(f"edge-{end}", {"run": run}, filled, crossed)


def _overlap(line: _Line) -> Iterator[_Finding]:
    slack = len(line.stretch) - room_for(line.runs)
    filled = start = 0
    for run in line.runs:
        filled |= line.span(start + slack, start + run)
        start += run + 1
    code = "overlap" if line.is_whole else "overlap-rest"
    if len(line.runs) == 1:
        yield _Finding(f"{code}-one", {"run": line.runs[0]}, filled)
    else:
        yield _Finding(code, {}, filled)


def _longest_run(line: _Line) -> Iterator[_Finding]:
    if longest := max(line.runs, default=0):
        for block in re.finditer(_FILLED * longest, line.stretch):
            start, end = block.span()
            ends = line.span(start - 1, start) | line.span(end, end + 1)
            yield _Finding("longest", {"run": longest}, 0, ends)


def _small_gap(line: _Line) -> Iterator[_Finding]:
    shortest = min(line.runs, default=0)
    for gap in re.finditer(f"[^{_CROSSED}]+", line.stretch):
        if len(gap[0]) < shortest:
            yield _Finding("gap", {"run": shortest, "gap": len(gap[0])}, 0, line.span(*gap.span()))
    for end, stretch, run, backwards in line.from_each_end():
        if 0 < (size := stretch.find(_CROSSED)) < run:
            crossed = line.span(0, size, backwards=backwards)
            yield _Finding(f"gap-{end}", {"run": run, "gap": size}, 0, crossed)


def _last_run(line: _Line) -> Iterator[_Finding]:
    if len(line.runs) == 1 and _FILLED in line.stretch:
        run, first, last = line.runs[0], line.stretch.find(_FILLED), line.stretch.rfind(_FILLED)
        yield _Finding("join", {"run": run}, line.span(first, last))
        too_far = line.span(0, last - run + 1) | line.span(first + run, line.length)
        yield _Finding("too-far", {"run": run}, 0, too_far)


def _near_edge(line: _Line) -> Iterator[_Finding]:
    for end, stretch, run, backwards in line.from_each_end():
        if 0 < (first := stretch.find(_FILLED)) < run:
            filled = line.span(first, run, backwards=backwards)
            yield _Finding(f"near-{end}", {"run": run}, filled)


def _overlap_among_marks(line: _Line) -> Iterator[_Finding]:
    for run, starts in zip(line.clue, line.placing.starts, strict=True):
        earliest, latest = (starts & -starts).bit_length() - 1, starts.bit_length() - 1
        parts = {"run": run, "earliest": earliest + 1, "latest": latest + 1}
        code = "one-place" if earliest == latest else "hemmed-in"
        yield _Finding(code, parts, _span(latest, earliest + run))


def _out_of_reach(line: _Line) -> Iterator[_Finding]:
    within_reach = 0
    for run, starts in zip(line.clue, line.placing.starts, strict=True):
        within_reach |= _span((starts & -starts).bit_length() - 1, starts.bit_length() - 1 + run)
    yield _Finding("out-of-reach", {}, 0, _span(0, line.length) & ~within_reach)


def _every_way(line: _Line) -> Iterator[_Finding]:
    yield _Finding("every-way", {}, *line.placing.settled)


_IDEAS: tuple[tuple[Rule, Callable[[_Line], Iterator[_Finding]]], ...] = (
    (Rule.FINISHED, _finished),
    (Rule.OVERLAP, _exact_fit),
    (Rule.EDGE, _at_edge),
    (Rule.OVERLAP, _overlap),
    (Rule.FINISHED, _longest_run),
    (Rule.GAP, _small_gap),
    (Rule.REACH, _last_run),
    (Rule.EDGE, _near_edge),
    (Rule.OVERLAP, _overlap_among_marks),
    (Rule.REACH, _out_of_reach),
    (Rule.EVERY_WAY, _every_way),
)


def _span(start: int, end: int) -> int:
    return (1 << end) - (1 << start) if start < end else 0


def _done(text: str) -> str:
    done = _DONE.match(text)
    return done[0] if done else ""


def _count_runs(text: str) -> int:
    return len(text.replace(_CROSSED, " ").split())
