import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import read_source
from puzzles.games.lamps.engine.report import Report
from puzzles.toolkit.budget import Budget
from puzzles.toolkit.errors import BoardError


class Command(BaseCommand):
    help = "Count the answers of Lamps boards, grade them and explain them step by step."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "sources",
            nargs="*",
            metavar="SOURCE",
            help="a file of boards, a puzz.link link or a Light Up game ID; "
            "- or nothing reads standard input",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object a board")
        parser.add_argument(
            "--count-only", action="store_true", help="leave out the level and the steps"
        )

    def handle(self, *args: str, sources: list[str], count_only: bool, **options: Any) -> None:
        unfinished = []
        for number, board in enumerate(self._read(sources or ["-"]), 1):
            report = Report(board, Budget.for_command(), count_only=count_only)
            if options["json"]:
                self.stdout.write(json.dumps(report.as_json()))
            else:
                self.stdout.write(("\n" if number > 1 else "") + report.as_text(f"Board {number}"))
            if report.error:
                unfinished.append(f"board {number}")
        if unfinished:
            raise CommandError(f"The work budget ran out on {', '.join(unfinished)}.")

    def _read(self, sources: list[str]) -> list[Board]:
        """All of them before any is solved, so that a mistake costs no waiting."""
        if "-" in sources and sys.stdin.isatty():
            self.stderr.write("Type or paste a board, then press Ctrl+D.", style_func=str)
        try:
            return [board for source in sources for board in read_source(source)]
        except BoardError as error:
            raise CommandError(error) from error
