import json
import os.path
import re
import sys
from argparse import ArgumentParser
from collections import deque
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.files import read_source
from puzzles.game.interface import AnyGame
from puzzles.management.options import add_game_option, game_in


class Command(BaseCommand):
    help = "Solve boards, grade them and explain them step by step."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # A board may begin with a dash and a slash. This is argparse's one test for such a value.
        parser._negative_number_matcher = re.compile("-/")
        add_game_option(parser)
        parser.add_argument(
            "sources",
            nargs="*",
            metavar="SOURCE",
            help="a file of boards, a link, a game ID or a board itself; "
            "- or nothing reads standard input",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object a board")
        parser.add_argument(
            "--count-only", action="store_true", help="leave out the level and the steps"
        )

    def handle(self, *args: str, sources: list[str], count_only: bool, **options: Any) -> None:
        game, unfinished = game_in(options), []
        boards = deque(self._read(game, sources or ["-"]))
        for number in range(1, len(boards) + 1):
            # A board keeps what was worked out for it, so each is let go once it is solved.
            report = game.report(boards.popleft(), Budget.for_command(), count_only=count_only)
            if options["json"]:
                self.stdout.write(json.dumps(report.json))
            else:
                self.stdout.write(("\n" if number > 1 else "") + f"Board {number} {report.text()}")
            if "error" in report.json:
                unfinished.append(f"board {number}")
        if unfinished:
            raise CommandError(f"The work budget ran out on {', '.join(unfinished)}.")

    def _read(self, game: AnyGame, sources: list[str]) -> list[Any]:
        """All of them before any is solved, so that a mistake costs no waiting."""
        if "-" in sources and sys.stdin.isatty():
            self.stderr.write("Type or paste a board, then press Ctrl+D.", style_func=str)
        if game.notation.is_typed_as_words and all(map(_is_loose_word, sources)):
            sources = [" ".join(sources)]
        try:
            return [found.board for source in sources for found in read_source(game, source)]
        except BoardError as error:
            raise CommandError(error) from error


def _is_loose_word(source: str) -> bool:
    return source != "-" and len(source.split()) == 1 and not os.path.lexists(source)
