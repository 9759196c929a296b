import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from lightsout.engine.algebra import system_for
from lightsout.engine.pattern import Pattern
from lightsout.engine.reading import PatternError, read_patterns
from puzzles.toolkit.formats.sources import read_source


class Command(BaseCommand):
    help = "Find a shortest solution for each Light Switch pattern in a file, up to 20×20."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            nargs="?",
            default="-",
            metavar="SOURCE",
            help="a file of square grids of 0 (off) and 1 (on), with blank lines between them, "
            "or one such as 010-111-010; - or nothing reads standard input",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object a pattern")

    def handle(self, *args: str, source: str, **options: Any) -> None:
        for number, lights in enumerate(self._read(source), 1):
            if options["json"]:
                self.stdout.write(_as_json(lights))
            else:
                self.stdout.write(("\n" if number > 1 else "") + _as_text(number, lights))

    def _read(self, source: str) -> list[Pattern]:
        if source == "-" and sys.stdin.isatty():
            self.stderr.write("Type a grid of 0 and 1, then press Ctrl+D.", style_func=str)
        try:
            return read_source(source, read_patterns)
        except PatternError as error:
            raise CommandError(error) from error


def _as_json(lights: Pattern) -> str:
    system = system_for(lights.size)
    solvable = system.is_solvable(lights)
    presses = [lights.place(cell) for cell in system.shortest_solution(lights)] if solvable else []
    return json.dumps({"size": lights.size, "solvable": solvable, "presses": presses})


def _as_text(number: int, lights: Pattern) -> str:
    system = system_for(lights.size)
    title = f"Pattern {number} ({lights.size}×{lights.size})"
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
