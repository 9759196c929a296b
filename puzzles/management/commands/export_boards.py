from datetime import date
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from puzzles.editing.labels import as_shown, export_heading
from puzzles.engine.board import Labelled
from puzzles.management.options import add_format_option, add_game_option, game_in, iso_day
from puzzles.models import DailyBoard


class Command(BaseCommand):
    help = "Print the published boards in order of date, each with its licence if it has one."

    def add_arguments(self, parser: CommandParser) -> None:
        add_game_option(parser)
        add_format_option(parser)
        parser.add_argument(
            "--include-future", action="store_true", help="also print boards not yet published"
        )
        parser.add_argument("--start", type=iso_day, default=date.min, metavar="DAY")
        parser.add_argument("--end", type=iso_day, default=date.max, metavar="DAY")
        parser.add_argument(
            "--titles",
            action="store_true",
            help="put its number, date, level, title and credit above each board",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        game = game_in(options)
        stored = DailyBoard.objects.of(game)
        allowed = stored if options["include_future"] else stored.published()
        dailies = allowed.filter(day__range=(options["start"], options["end"]))
        boards = [
            Labelled(
                one.board,
                title=export_heading(one) if options["titles"] else "",
                author=one.author if options["titles"] else "",
                licence=as_shown(one)["licence"],
            )
            for one in dailies
        ]
        if boards:
            self.stdout.write(game.formats.write(boards, options["format"]))
        else:
            self.stderr.write("No boards to export.")
