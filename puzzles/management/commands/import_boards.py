from argparse import ArgumentTypeError
from datetime import date
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from puzzles.desk import editing
from puzzles.desk.importing import import_boards
from puzzles.desk.verdict import judge
from puzzles.games.lamps.engine.formats import read_source
from puzzles.toolkit.errors import BoardError


def iso_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-03-01.") from None


class Command(BaseCommand):
    help = "Put editors' boards on future days. Stores all of them or none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "sources", nargs="+", metavar="SOURCE", help="a file, a link, a game ID, or - for input"
        )
        parser.add_argument(
            "--start",
            type=iso_day,
            metavar="DAY",
            help="fill the days from this one in turn "
            "(default: for each board, the next day of its level that no editor has worked on)",
        )
        parser.add_argument("--author", default="", help="the credit that players see")
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        start, dry_run = options["start"], options["dry_run"]
        try:
            author = editing.clean_credit(options["author"])
            if start:
                editing.check_day(start)
            boards = [board for source in options["sources"] for board in read_source(source)]
        except (BoardError, editing.EditError) as error:
            raise CommandError(f"{error} Nothing was stored.") from error

        # Judging is the slow part, so it comes before the database is locked.
        console = Console(stderr=True)
        judging = track(
            boards, "Checking", console=console, transient=True, disable=not console.is_terminal
        )
        verdicts = [judge(board) for board in judging]
        outcomes = import_boards(verdicts, start=start, author=author, dry_run=dry_run)

        for number, (board, outcome) in enumerate(zip(boards, outcomes, strict=True), 1):
            state = "" if outcome.accepted else "Refused. "
            size = f"{board.width}×{board.height}"
            self.stdout.write(f"Board {number} ({size}): {state}{outcome.report}")
        if refused := sum(not outcome.accepted for outcome in outcomes):
            raise CommandError(f"Boards refused: {refused} of {len(boards)}. Nothing was stored.")
        self.stdout.write(
            "Dry run: nothing was stored."
            if dry_run
            else f"Boards stored: {len(boards)}. They are unreviewed."
        )
