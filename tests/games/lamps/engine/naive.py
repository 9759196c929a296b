"""The rules written down as plainly as possible, with sets, to hold the engine against."""

from functools import cache

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Naive:
    """Squares are numbered in reading order. Marks are a pair of frozensets: lamps and dots."""

    def __init__(self, rows):
        cells = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}
        self.sight, self.numbers = {}, {}
        for square, ((r, c), symbol) in enumerate(cells.items()):
            rays = []
            for dr, dc in DIRECTIONS:
                rays.append([])
                while cells.get((r + dr * (n := len(rays[-1]) + 1), c + dc * n)) == ".":
                    rays[-1].append(square + n * (dr * len(rows[0]) + dc))
            if symbol == ".":
                self.sight[square] = {square}.union(*rays)
            elif symbol != "#":
                self.numbers[square] = (int(symbol), {ray[0] for ray in rays if ray})
        self.dark = cache(self._dark)

    def _dark(self, lamps):
        return set(self.sight).difference(*(self.sight[lamp] for lamp in lamps))

    def open(self, marks):
        return self.dark(marks[0]) - marks[1]

    def count_steps(self, marks):
        open_ = self.open(marks)
        for number, sides in self.numbers.values():
            placed, free = len(sides & marks[0]), frozenset(sides & open_)
            if free and placed == number:
                yield frozenset(), free
            elif free and placed + len(free) == number:
                yield free, frozenset()

    def only_light_steps(self, marks):
        open_ = self.open(marks)
        for square in self.dark(marks[0]):
            if len(lighters := self.sight[square] & open_) == 1:
                yield frozenset(lighters), frozenset()

    def simple_steps(self, marks):
        return {*self.count_steps(marks), *self.only_light_steps(marks)}

    def broken(self, marks):
        lamps, open_ = marks[0], self.open(marks)
        return {s for s in self.dark(lamps) if not self.sight[s] & open_} | {
            wall
            for wall, (number, sides) in self.numbers.items()
            if not len(sides & lamps) <= number <= len(sides & (lamps | open_))
        }

    def diagonal_dots(self, marks):
        return frozenset(s for s in self.open(marks) if self.broken(joined(marks, lamp(s))))

    def chain_within(self, marks, supposed, most):
        """The fewest simple steps from a supposed mark to a contradiction, up to `most`."""
        reached = {joined(marks, supposed)}
        for length in range(most + 1):
            if any(self.broken(state) for state in reached):
                return length
            if length < most:
                reached = {joined(m, step) for m in reached for step in self.simple_steps(m)}
        return None

    def what_ifs(self, marks, most):
        """The conclusion of each what-if with a chain of at most `most`."""
        for square in sorted(self.open(marks)):
            for supposed in (lamp(square), dot(square)):
                if self.chain_within(marks, supposed, most) is not None:
                    yield supposed[::-1]

    def level(self):
        marks, stalls, what_if = EMPTY, 0, False
        while self.dark(marks[0]) and not self.broken(marks):
            if steps := self.simple_steps(marks):
                marks = joined(marks, steps.pop())
            elif dots := self.diagonal_dots(marks):
                marks, stalls = joined(marks, (frozenset(), dots)), stalls + 1
            elif conclusion := next(self.what_ifs(marks, 4), None):
                marks, what_if = joined(marks, conclusion), True
            else:
                return "beyond"
        if self.broken(marks):
            return "beyond"
        return "sunday" if what_if else ("easy", "middle", "hard")[min(stalls, 2)]


EMPTY = (frozenset(), frozenset())


def lamp(square):
    return frozenset([square]), frozenset()


def dot(square):
    return frozenset(), frozenset([square])


def joined(marks, more):
    return marks[0] | more[0], marks[1] | more[1]
