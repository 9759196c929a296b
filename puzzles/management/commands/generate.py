import random
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.game.interface import AnyGame
from puzzles.management.options import add_format_option, add_game_option, game_in
from puzzles.schedule import variety

MOST_BOARDS = 10_000
_MOST_TWINS_IN_A_ROW = 500


class Command(BaseCommand):
    help = "Print new boards of one level, no two alike."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_game_option(parser)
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
            help="squares a side, where the game has a choice (default: the level's daily size)",
        )
        parser.add_argument(
            "--count", type=int, default=1, metavar="K", help="how many boards (default: 1)"
        )
        parser.add_argument(
            "--seed", metavar="S", help="any number or word; the same seed gives the same boards"
        )
        add_format_option(parser)

    def handle(self, *args: str, **options: Any) -> None:
        game, level = game_in(options), Level(options["level"])
        count, seed = options["count"], options["seed"]
        if level not in game.levels:
            raise CommandError(f"The levels of {game.name} are {', '.join(game.levels)}.")
        size = game.maker.daily_sizes[level] if options["size"] is None else options["size"]
        if not 1 <= count <= MOST_BOARDS:
            raise CommandError(f"The count must be from 1 to {MOST_BOARDS:,}, not {count}.")
        rng = random.Random(None if seed is None else str(seed).encode(errors="surrogateescape"))
        try:
            boards = list(islice(_boards(game, level, size, rng), count))
        except GenerationError as error:
            raise CommandError(error) from error
        self.stdout.write(game.formats.write(boards, options["format"]))


def _boards(game: AnyGame, level: Level, size: int, rng: random.Random) -> Iterator[Labelled[Any]]:
    """Themes rest as they would in the schedule, where a level has at most two days a week."""
    maker, seen, twins = game.maker, set[str](), 0
    recent: deque[frozenset[str]] = deque(maxlen=maker.rest_days * 2 // 7)
    while twins < _MOST_TWINS_IN_A_ROW:
        made = variety.generate(game, level, size, rng, list(recent))
        twins += 1
        if (line := game.notation.canonical(made.board)) not in seen:
            seen.add(line)
            recent.append(maker.themes(made.board))
            twins = 0
            yield made
    kind = f"{level} {maker.name_size(size)}"
    raise GenerationError(f"Only {len(seen):,} different {kind} boards were found.")
