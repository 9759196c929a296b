import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lightsout.engine.formats import read_patterns
from lightsout.engine.pattern import Pattern
from lightsout.game import GAME
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.engine.formats.sources import read_source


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
            report = GAME.report(lights, Budget.for_command(), count_only=False)
            if options["json"]:
                self.stdout.write(json.dumps(report.json))
            else:
                gap = "\n" if number > 1 else ""
                self.stdout.write(f"{gap}Pattern {number} {report.text()}")

    def _read(self, source: str) -> list[Pattern]:
        if source == "-" and sys.stdin.isatty():
            self.stderr.write("Type a grid of 0 and 1, then press Ctrl+D.", style_func=str)
        try:
            return read_source(source, read_patterns)
        except BoardError as error:
            raise CommandError(error) from error
