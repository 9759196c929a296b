from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from puzzles import schedule
from puzzles.desk.rechecking import recheck
from puzzles.registry import games
from puzzles.toolkit.errors import GenerationError

MOST_DAYS = 100 * schedule.DAYS_AHEAD


class Command(BaseCommand):
    help = "Store a board for each day that has none. Needs no broker; safe to run twice at once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=schedule.DAYS_AHEAD,
            metavar="N",
            help="how far past today to fill (default: %(default)s)",
        )
        parser.add_argument(
            "--recheck",
            action="store_true",
            help="also make again any future board that holds one of LAMPSITE_AVOID_WORDS",
        )

    def handle(self, *args: Any, days: int, verbosity: int, **options: Any) -> None:
        if not 0 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 0 to {MOST_DAYS}, not {days}.")
        missing = schedule.missing_days(days)
        progress = track(
            missing,
            description="Making boards",
            console=Console(stderr=True),
            disable=not (missing and verbosity),
        )
        try:
            made = schedule.fill_days(progress)
            for game in games() if options["recheck"] else ():
                for sentence in recheck(game):
                    self.stdout.write(sentence)
        except GenerationError as error:
            raise CommandError(error) from error
        if verbosity:
            self.stdout.write(f"Boards made: {made}. Days stocked: {schedule.days_stocked()}.")
