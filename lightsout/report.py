"""What `switch_solve` and `solve` print."""

from django.template.defaultfilters import pluralize

from lightsout.engine.algebra import system_for
from lightsout.engine.pattern import Pattern


def as_json(lights: Pattern) -> dict[str, object]:
    system = system_for(lights.size)
    solvable = system.is_solvable(lights)
    presses = [lights.place(cell) for cell in system.shortest_solution(lights)] if solvable else []
    return {"size": lights.size, "solvable": solvable, "presses": presses}


def as_text(lights: Pattern) -> str:
    """What follows the words "Pattern 1"."""
    system = system_for(lights.size)
    title = f"({lights.size}×{lights.size})"
    if quiet := system.obstacle(lights):
        return (
            f"{title}: no solution.\n{_beside(lights, quiet, 'Quiet pattern')}\n"
            f"The quiet pattern covers {len(quiet & lights)} of the lights. Every press flips an "
            "even number of its cells,\nso that count stays odd and never reaches 0."
        )
    if not lights:
        return f"{title}: already dark, so it needs 0 presses."
    presses = system.shortest_solution(lights)
    solutions = system.solutions_each
    among = "the only solution" if solutions == 1 else f"the fewest among {solutions:,} solutions"
    places = " ".join("({},{})".format(*lights.place(cell)) for cell in presses)
    return (
        f"{title}: {len(presses)} press{pluralize(len(presses), 'es')}, {among}.\n"
        f"{_beside(lights, presses, 'Presses')}\nPress (row,column), in any order: {places}"
    )


def _beside(lights: Pattern, marked: Pattern, heading: str) -> str:
    width = max(2 * lights.size, len("Lights")) + 3
    left = ["Lights", *(" ".join(row) for row in lights.rows)]
    right = [heading, *(" ".join(row).replace("0", ".").replace("1", "x") for row in marked.rows)]
    return "\n".join(f"  {a:<{width}}{b}" for a, b in zip(left, right, strict=True))
