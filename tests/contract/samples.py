"""Seeded boards of any game, each made once in a process."""

import random
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.verdicts import Verdict
from puzzles.models import DailyBoard

TODAY = date(2026, 11, 2)  # The day of the `clock` fixture: No. 10.
MOST_HINTS = 2000


class Sample(NamedTuple):
    game: AnyGame
    level: Level
    found: Labelled[Any]
    verdict: Verdict[Any]

    @property
    def board(self):
        return self.found.board

    @property
    def start(self):
        return self.game.play.start(self.board)

    @property
    def answer(self):
        return self.verdict.answer

    def marks(self, position):
        return self.game.play.write(self.board, position)

    def is_solved(self, position):
        return self.game.play.describe(self.board, position).solved

    def store(self, day, **fields):
        daily = DailyBoard(game=self.game.slug, day=day, **fields)
        daily.hold(self.board, self.verdict)
        daily.save()
        return daily


def easiest_level(game):
    return next(iter(game.levels))


def generate(game, level, seed=0, *, size=None, budget=None, avoid=frozenset()):
    size, budget = size or game.maker.daily_sizes[level], budget or Budget.for_command()
    return game.maker.generate(level, size, random.Random(seed), budget, avoid)


@cache
def sample_of(game, level=None, seed=0):
    level = level or easiest_level(game)
    found = generate(game, level, seed)
    return Sample(game, level, found, game.judge(found.board, Budget.for_command()))


def lessons_of(game):
    """The board and the first position of each of the guide's lessons."""
    boards = {name: game.notation.read(line) for name, (line, _) in game.guide.lessons.items()}
    return {
        name: (board, game.play.read(board, marks) if marks else game.play.start(board))
        for (name, board), (_, marks) in zip(
            boards.items(), game.guide.lessons.values(), strict=True
        )
    }


def addresses_of(sample):
    game = sample.game
    ends = [
        "today",
        TODAY,
        "archive",
        "more",
        "guide",
        *([f"week/{TODAY}"] if game.display.prints else []),
    ]
    return [
        *(f"/{game}/{end}/" for end in ends),
        game.link_to(sample.board),
        *game.pages().values(),
    ]


def damaged(text, count=60):
    """The text as it may be after a bad copy: cut short, or with characters lost or changed."""
    rng = random.Random(text)
    yield from ("", " ", "\0", "é", "-", "0x0-a", "٣x٣-a", "9" * 5000, text * 2)
    for _ in range(count):
        at, stray = rng.randrange(len(text)), rng.choice([*text, *"09azAZ-_/.,:# \n²"])
        before, after = text[:at], text[at + 1 :]
        yield rng.choice(
            [before, before + after, before + stray + after, before + stray + text[at:]]
        )
