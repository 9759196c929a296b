import random
from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.games.lamps.engine.formats import FORMATS, write_boards
from puzzles.games.lamps.engine.generator import SIZES, distinct_puzzles
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import PLAYABLE_LEVELS, Level

MOST_BOARDS = 10_000


class Command(BaseCommand):
    help = "Print new Lamps boards, each with one answer and no two alike."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--level",
            required=True,
            choices=[level.value for level in PLAYABLE_LEVELS],
            help="the reasoning that each board needs",
        )
        parser.add_argument(
            "--size",
            type=int,
            metavar="N",
            help=f"squares a side, {SIZES[0]} to {SIZES[-1]} (default: the level's daily size)",
        )
        parser.add_argument(
            "--count", type=int, default=1, metavar="K", help="how many boards (default: 1)"
        )
        parser.add_argument(
            "--seed", metavar="S", help="any number or word; the same seed gives the same boards"
        )
        parser.add_argument("--format", choices=FORMATS, default="text", help="(default: text)")

    def handle(self, *args: str, **options: Any) -> None:
        level, count, seed = Level(options["level"]), options["count"], options["seed"]
        size = DAILY_SIZE[level] if options["size"] is None else options["size"]
        if not 1 <= count <= MOST_BOARDS:
            raise CommandError(f"The count must be from 1 to {MOST_BOARDS:,}, not {count}.")
        rng = random.Random(None if seed is None else str(seed).encode(errors="surrogateescape"))
        try:
            boards = [puzzle.board for puzzle in islice(distinct_puzzles(level, size, rng), count)]
        except GenerationError as error:
            raise CommandError(error) from error
        self.stdout.write(write_boards(boards, options["format"]))
