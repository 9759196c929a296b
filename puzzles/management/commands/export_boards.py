import json
from datetime import date
from itertools import groupby
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from lampsite.core import language
from puzzles.editing.labels import as_shown, export_heading
from puzzles.engine.board import Labelled
from puzzles.management.options import game_in, iso_day
from puzzles.models import DailyBoard
from puzzles.models.daily import DailyBoardQuerySet
from puzzles.play.editions import edition_data
from puzzles.play.puzzle import Puzzle, Setting

_FIRST_GAME = next(iter(settings.GAME_APPS))


class Command(BaseCommand):
    help = "Print the published boards in order of date, each with its licence if it has one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--game",
            choices=list(settings.GAME_APPS),
            help=f"(default: {_FIRST_GAME}; for json, every game that is on)",
        )
        parser.add_argument(
            "--format",
            default="text",
            metavar="F",
            help="text (the default), another of the game's, such as puzzlink or tatham, "
            "or json for each day's set with its note and answers",
        )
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
        if options["start"] > options["end"]:
            raise CommandError("--start is after --end.")
        stored = DailyBoard.objects.filter(day__range=(options["start"], options["end"]))
        allowed = stored if options["include_future"] else stored.published()
        if options["format"] == "json":
            self._write_sets(
                allowed, [options["game"]] if options["game"] else settings.LAMPSITE_GAMES
            )
        else:
            self._write_boards(allowed, options | {"game": options["game"] or _FIRST_GAME})
        if options["end"] != date.max and stored.future().exists() and stored is not allowed:
            self.stderr.write("Days not yet published are left out. --include-future adds them.")

    def _write_sets(self, dailies: DailyBoardQuerySet, slugs: list[str]) -> None:
        sets = []
        with language.for_players():
            for day, rows in groupby(
                dailies.filter(game__in=slugs).iterator(), lambda one: one.day
            ):
                in_order = sorted(rows, key=lambda one: slugs.index(one.game))
                puzzles = (Puzzle.of_daily(one, Setting.DAILY, "") for one in in_order)
                sets.append(edition_data(day, puzzles, settings.SITE_ORIGIN, with_answers=True))
        self.stdout.write(json.dumps(sets, indent=2))

    def _write_boards(self, dailies: DailyBoardQuerySet, options: dict[str, Any]) -> None:
        game = game_in(options)
        boards = [
            Labelled(
                one.board,
                title=export_heading(one) if options["titles"] else "",
                author=one.author if options["titles"] else "",
                licence=as_shown(one)["licence"],
            )
            for one in dailies.of(game)
        ]
        if boards:
            self.stdout.write(game.formats.write(boards, options["format"]))
        else:
            self.stderr.write("No boards to export.")
