from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from lampsite.core import clock
from puzzles.editing.changes import EditError
from puzzles.editing.rechecking import recheck
from puzzles.editing.renewing import renew
from puzzles.engine.board import GenerationError
from puzzles.game.interface import AnyGame
from puzzles.game.registry import game_named, games
from puzzles.models import DailyBoard
from puzzles.schedule import dailies

Item = TypeVar("Item")

MOST_DAYS = 100 * dailies.DAYS_AHEAD


class Command(BaseCommand):
    help = "Store a board for each day that has none. Needs no broker; safe to run twice at once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            metavar="N",
            help=f"how far past today to go (default: {dailies.DAYS_AHEAD}; to renew, no limit)",
        )
        parser.add_argument(
            "--recheck",
            action="store_true",
            help="also make again any future board that holds one of LAMPSITE_AVOID_WORDS",
        )
        parser.add_argument(
            "--renew",
            action="store_true",
            help="instead of filling, make new boards for the future days that no editor has "
            "reviewed or changed, at the levels of LAMPSITE_LEVELS if it is set; "
            "each old one can be put back",
        )
        parser.add_argument(
            "--game", choices=list(settings.GAME_APPS), help="renew only this game's boards"
        )

    def handle(self, *args: Any, days: int | None, game: str | None, **options: Any) -> None:
        self.verbosity = options["verbosity"]
        if days is not None and not 0 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 0 to {MOST_DAYS}, not {days}.")
        if game and not options["renew"]:
            raise CommandError("--game goes with --renew.")
        chosen = [game_named(game)] if game else games()
        try:
            if options["renew"]:
                done = f"Boards renewed: {self._renew(chosen, days)}."
            else:
                missing = dailies.missing_days(dailies.DAYS_AHEAD if days is None else days)
                done = f"Boards made: {dailies.fill_days(self._with_progress(missing))}."
            for one in chosen if options["recheck"] else ():
                for sentence in recheck(one):
                    self.stdout.write(sentence)
        except GenerationError as error:
            raise CommandError(error) from error
        if self.verbosity:
            self.stdout.write(f"{done} Days stocked: {dailies.days_stocked()}.")

    def _renew(self, chosen: Sequence[AnyGame], days: int | None) -> int:
        """A day that fails holds back no other."""
        untouched = DailyBoard.objects.future().untouched().filter(game__in=[*map(str, chosen)])
        if days is not None:
            untouched = untouched.filter(day__lte=clock.today() + timedelta(days))
        renewed, failures = 0, []
        for daily in self._with_progress(list(untouched)):
            try:
                renewed += renew(daily.get_game(), daily.day)
            except (GenerationError, EditError) as error:
                failures.append(f"{daily} keeps its board: {error}")
        if failures:
            raise GenerationError("\n".join([*failures, f"Boards renewed: {renewed}."]))
        return renewed

    def _with_progress(self, items: Sequence[Item]) -> Iterable[Item]:
        console, is_shown = Console(stderr=True), items and self.verbosity
        return track(items, description="Making boards", console=console, disable=not is_shown)
