from datetime import date
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from puzzles.games.lamps.engine.formats import FORMATS, write_boards
from puzzles.management.commands.import_boards import iso_day
from puzzles.models import DailyBoard


class Command(BaseCommand):
    help = "Print the published boards in order of date."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=FORMATS, default="text")
        parser.add_argument(
            "--include-future", action="store_true", help="also print boards not yet published"
        )
        parser.add_argument("--start", type=iso_day, default=date.min, metavar="DAY")
        parser.add_argument("--end", type=iso_day, default=date.max, metavar="DAY")
        parser.add_argument(
            "--titles", action="store_true", help="put its number, date and level above each board"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        stored = DailyBoard.objects
        allowed = stored.all() if options["include_future"] else stored.published()
        dailies = allowed.filter(day__range=(options["start"], options["end"]))
        name = options["format"]
        if not dailies:
            self.stderr.write("No boards to export.")
        elif options["titles"]:
            titled = (f"{_title(daily)}\n{write_boards([daily.board], name)}" for daily in dailies)
            self.stdout.write("\n".join(titled))
        else:
            self.stdout.write(write_boards((daily.board for daily in dailies), name))


def _title(daily: DailyBoard) -> str:
    return f"Lamps No. {daily.number} {daily.day:%A} {daily.day} {daily.level}"
