import random
from argparse import ArgumentParser
from copy import copy
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lampsite.core import language
from puzzles.engine.board import GenerationError
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.game.interface import AnyGame
from puzzles.game.subject_maker import SubjectMaker
from puzzles.management.options import add_format_option, add_game_option, game_in
from puzzles.schedule.series import distinct_boards

MOST_BOARDS = 10_000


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
        parser.add_argument(
            "--subject", metavar="TITLE", help="what the boards show, in a game that has subjects"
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
            if (words := options["subject"]) is not None:
                game = _with_one_subject(game, words, level)
            boards = list(islice(distinct_boards(game, level, size, rng), count))
        except GenerationError as error:
            raise CommandError(error) from error
        self.stdout.write(game.formats.write(boards, options["format"]))


def _with_one_subject(game: AnyGame, words: str, level: Level) -> AnyGame:
    if not isinstance(game.maker, SubjectMaker):
        raise CommandError(f"The boards of {game.name} have no subjects.")
    narrowed = copy(game)
    with language.for_players():
        narrowed.maker = game.maker.only(game.maker.theme_named(words, level))
    return narrowed
