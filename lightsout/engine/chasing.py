"""Light chasing: under each lit cell of a row, press the cell below, and so on down."""

from typing import NamedTuple

from lightsout.engine.pattern import Pattern


class Sweep(NamedTuple):
    """One row's presses, and the lights that they leave."""

    presses: Pattern
    lights: Pattern


def chase(lights: Pattern) -> list[Sweep]:
    """Press rows 2 to the last in turn, which leaves lights in the bottom row alone."""
    size = lights.size
    sweeps = []
    for row in range(size - 1):
        presses = Pattern.of(size, (cell + size for cell in lights if cell // size == row))
        lights = lights.after(presses)
        sweeps.append(Sweep(presses, lights))
    return sweeps


def left_by_chase(lights: Pattern) -> Pattern:
    return lights.after(cell for sweep in chase(lights) for cell in sweep.presses)


def clearing_top_rows(lights: Pattern) -> list[Pattern]:
    """Each way to press the top row after which a chase leaves the board dark."""
    return [top for top in _top_rows(lights.size) if not left_by_chase(lights.after(top))]


def chase_table(size: int) -> dict[Pattern, Pattern]:
    """For each bottom row that a solvable start can leave, the fewest top presses that cure it."""
    table: dict[Pattern, Pattern] = {}
    for top in _top_rows(size):
        # Flips cancel in pairs: the top row that makes a bottom row also takes it away.
        if bottom := left_by_chase(Pattern(size).after(top)):
            table.setdefault(bottom, top)
    return table


def _top_rows(size: int) -> list[Pattern]:
    return sorted((Pattern(size, bits) for bits in range(1 << size)), key=len)
