"""The ideas that a player uses on one line. Each is sound on a line whose clue can still fit."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from puzzles.games.picture.engine.board import Clue, room_for
from puzzles.games.picture.engine.placing import Marks, Placing

_FILLED, _CROSSED, _OPEN = "#", "x", "."
_DONE = re.compile(r"(?:x|#+(?=x|$))*")


class Finding(NamedTuple):
    code: str
    parts: Mapping[str, int]
    filled: int = 0
    crossed: int = 0


Idea = Callable[["MarkedLine"], Iterator[Finding]]


class MarkedLine:
    """Its `stretch` is what is left between the crosses and closed runs at its two ends."""

    start: int
    end: int
    stretch: str = ""
    runs: Clue  # Those that lie in the stretch.

    def __init__(self, clue: Clue, length: int, marks: Marks, placing: Placing) -> None:
        self.clue, self.length, self.marks, self.placing = clue, length, marks, placing

    def findings(self, idea: Idea) -> Iterator[Finding]:
        """Each with its new marks alone."""
        if not self.stretch:  # Most lines that a what-if meets are never asked.
            self._find_stretch()
        for code, parts, filled, crossed in idea(self):
            if any(new := (filled & ~self.marks.filled, crossed & ~self.marks.crossed)):
                yield Finding(code, parts, *new)

    def _find_stretch(self) -> None:
        filled, crossed = self.marks
        text = "".join(
            _FILLED if filled >> at & 1 else _CROSSED if crossed >> at & 1 else _OPEN
            for at in range(self.length)
        )
        head, tail = _done(text), _done(text[::-1])
        self.start, self.end = len(head), self.length - len(tail)
        self.stretch = text[self.start : self.end]
        self.runs = self.clue[_count_runs(head) : len(self.clue) - _count_runs(tail)]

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


def finished(line: MarkedLine) -> Iterator[Finding]:
    if line.marks.filled.bit_count() == sum(line.clue):
        yield Finding("finished" if line.clue else "blank", {}, *line.placing.settled)


def exact_fit(line: MarkedLine) -> Iterator[Finding]:
    if line.clue == (line.length,):
        yield Finding("whole", {"run": line.length}, *line.placing.settled)
    elif room_for(line.clue) == line.length:
        yield Finding("exact", {}, *line.placing.settled)
    elif line.length - line.marks.crossed.bit_count() == sum(line.clue):
        yield Finding("just-enough", {}, *line.placing.settled)
    elif room_for(line.runs) == len(line.stretch):
        yield Finding("exact-rest", {}, *line.placing.settled)


def at_edge(line: MarkedLine) -> Iterator[Finding]:
    for end, stretch, run, backwards in line.from_each_end():
        if stretch[0] == _FILLED:
            filled = line.span(0, run, backwards=backwards)
            crossed = line.span(run, run + 1, backwards=backwards)
            yield Finding(f"edge-{end}", {"run": run}, filled, crossed)


def overlap(line: MarkedLine) -> Iterator[Finding]:
    slack = len(line.stretch) - room_for(line.runs)
    filled = start = 0
    for run in line.runs:
        filled |= line.span(start + slack, start + run)
        start += run + 1
    code = "overlap" if len(line.stretch) == line.length else "overlap-rest"
    if len(line.runs) == 1:
        yield Finding(f"{code}-one", {"run": line.runs[0]}, filled)
    else:
        yield Finding(code, {}, filled)


def longest_run(line: MarkedLine) -> Iterator[Finding]:
    if longest := max(line.runs, default=0):
        for block in re.finditer(_FILLED * longest, line.stretch):
            start, end = block.span()
            ends = line.span(start - 1, start) | line.span(end, end + 1)
            yield Finding("longest", {"run": longest}, 0, ends)


def small_gap(line: MarkedLine) -> Iterator[Finding]:
    shortest = min(line.runs, default=0)
    for gap in re.finditer(f"[^{_CROSSED}]+", line.stretch):
        if len(gap[0]) < shortest:
            yield Finding("gap", {"run": shortest, "gap": len(gap[0])}, 0, line.span(*gap.span()))
    for end, stretch, run, backwards in line.from_each_end():
        if 0 < (size := stretch.find(_CROSSED)) < run:
            crossed = line.span(0, size, backwards=backwards)
            yield Finding(f"gap-{end}", {"run": run, "gap": size}, 0, crossed)


def last_run(line: MarkedLine) -> Iterator[Finding]:
    if len(line.runs) == 1 and _FILLED in line.stretch:
        run, first, last = line.runs[0], line.stretch.find(_FILLED), line.stretch.rfind(_FILLED)
        yield Finding("join", {"run": run}, line.span(first, last))
        too_far = line.span(0, last - run + 1) | line.span(first + run, line.length)
        yield Finding("too-far", {"run": run}, 0, too_far)


def near_edge(line: MarkedLine) -> Iterator[Finding]:
    for end, stretch, run, backwards in line.from_each_end():
        if 0 < (first := stretch.find(_FILLED)) < run:
            filled = line.span(first, run, backwards=backwards)
            yield Finding(f"near-{end}", {"run": run}, filled)


def overlap_among_marks(line: MarkedLine) -> Iterator[Finding]:
    for run, starts in zip(line.clue, line.placing.starts, strict=True):
        earliest, latest = (starts & -starts).bit_length() - 1, starts.bit_length() - 1
        parts = {"run": run, "earliest": earliest + 1, "latest": latest + 1}
        code = "one-place" if earliest == latest else "hemmed-in"
        yield Finding(code, parts, _span(latest, earliest + run))


def out_of_reach(line: MarkedLine) -> Iterator[Finding]:
    within_reach = 0
    for run, starts in zip(line.clue, line.placing.starts, strict=True):
        within_reach |= _span((starts & -starts).bit_length() - 1, starts.bit_length() - 1 + run)
    yield Finding("out-of-reach", {}, 0, _span(0, line.length) & ~within_reach)


def every_way(line: MarkedLine) -> Iterator[Finding]:
    yield Finding("every-way", {}, *line.placing.settled)


def _span(start: int, end: int) -> int:
    return (1 << end) - (1 << start) if start < end else 0


def _done(text: str) -> str:
    done = _DONE.match(text)
    return done[0] if done else ""


def _count_runs(text: str) -> int:
    return len(text.replace(_CROSSED, " ").split())
