from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from puzzles.editing import changes, labels
from puzzles.editing.importing import Entry, import_boards
from puzzles.editing.verdict import judge
from puzzles.engine.board import BoardError
from puzzles.files import read_source
from puzzles.management.options import add_game_option, game_in, iso_day

MOST_DAYS_APART = 366


def days_apart(text: str) -> int:
    if text not in map(str, range(1, MOST_DAYS_APART + 1)):
        raise ArgumentTypeError(f"{text!r} is not a number of days from 1 to {MOST_DAYS_APART}.")
    return int(text)


class Command(BaseCommand):
    help = "Put editors' boards on future days. Stores all of them or none."

    def add_arguments(self, parser: CommandParser) -> None:
        add_game_option(parser)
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
        parser.add_argument(
            "--every",
            type=days_apart,
            metavar="DAYS",
            help="put each board this many days after the last; 7 makes a weekly slot",
        )
        parser.add_argument(
            "--author", default="", help="the credit that players see (default: the file's)"
        )
        parser.add_argument("--no-titles", action="store_true", help="drop the file's titles")
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        game, start, dry_run = game_in(options), options["start"], options["dry_run"]
        try:
            author = changes.clean_label("author", options["author"])
            if start:
                changes.check_day(start)
            boards = [one for source in options["sources"] for one in read_source(game, source)]
        except (BoardError, changes.EditError) as error:
            raise CommandError(f"{error} Nothing was stored.") from error

        # Judging is the slow part, so it comes before the database is locked.
        console = Console(stderr=True)
        judging = track(
            boards, "Checking", console=console, transient=True, disable=not console.is_terminal
        )
        overruled = {"author": author} if author else {}
        overruled |= {"title": ""} if options["no_titles"] else {}
        entries = [
            Entry(judge(game, found.board), labels.from_file(found) | overruled)
            for found in judging
        ]
        try:
            outcomes = import_boards(entries, start=start, every=options["every"], dry_run=dry_run)
        except changes.EditError as error:
            raise CommandError(f"{error} Nothing was stored.") from error

        for number, (found, outcome) in enumerate(zip(boards, outcomes, strict=True), 1):
            state = "" if outcome.accepted else "Refused. "
            size = game.maker.describe_size(found.board)
            self.stdout.write(f"Board {number} ({size}): {state}{outcome.report}")
        if refused := sum(not outcome.accepted for outcome in outcomes):
            raise CommandError(f"Boards refused: {refused} of {len(boards)}. Nothing was stored.")
        self.stdout.write(
            "Dry run: nothing was stored."
            if dry_run
            else f"Boards stored: {len(boards)}. They are unreviewed."
        )
