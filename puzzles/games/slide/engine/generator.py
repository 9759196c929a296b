"""Rows of words with no letter twice, scrambled to a level’s par."""

import random
from collections.abc import Iterator

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.games.slide.engine.board import (
    GAP,
    WIDTH,
    Board,
    Tray,
    out_of_place,
    rows_of,
    sides,
    slide,
    trays_along,
)
from puzzles.games.slide.engine.clues import words_with_avoided_clues
from puzzles.games.slide.engine.levels import PARS, ROWS
from puzzles.games.slide.engine.search import shortest_way

_WORK_PER_DRAW = 400
_WORK_PER_SCRAMBLE = 200
_MOST_SCRAMBLES = 100


def generate(
    level: Level,
    rng: random.Random,
    budget: Budget,
    vocabulary: Vocabulary,
    resting: frozenset[str] = frozenset(),
) -> Board:
    """A puzzle of this level, with no `resting` word for a row."""
    resting |= words_with_avoided_clues(vocabulary)
    long, short = (
        [word for word in vocabulary.headwords(length, resting) if len(set(word)) == length]
        for length in (WIDTH, WIDTH - 1)
    )
    try:
        while True:
            budget.spend(_WORK_PER_DRAW)
            goal = _draw_goal(ROWS[level], long, short, rng)
            if not goal or avoided_word_in(goal, vocabulary):
                continue
            if board := scramble(goal, level, rng, budget, vocabulary):
                return board
    except OutOfBudget as error:
        message = f"No {level} Slide was found in the words and the work allowed."
        raise GenerationError(message) from error


def scramble(
    goal: Tray, level: Level, rng: random.Random, budget: Budget, vocabulary: Vocabulary
) -> Board | None:
    """A start whose par suits the level, and that shows none of the words. Raises OutOfBudget.

    Some goals have none: every way into them spells an avoided word.
    """
    for _ in range(_MOST_SCRAMBLES):
        budget.spend(_WORK_PER_SCRAMBLE)
        start = _wander(goal, rng.choice(PARS[level]), rng)
        if 2 * out_of_place(start, goal) < len(goal) - 1 or _shows_a_word(start, goal, vocabulary):
            continue
        way = shortest_way(start, goal, budget)
        seen = trays_along(start, way[:-1])
        if len(way) in PARS[level] and not any(avoided_word_in(tray, vocabulary) for tray in seen):
            return Board(start, goal)
    return None


def avoided_word_in(tray: Tray, vocabulary: Vocabulary) -> str:
    """One that a whole row or column spells, if any does."""
    return next((line for line in _lines(tray) if line in vocabulary.avoided), "")


def _draw_goal(rows: int, long: list[str], short: list[str], rng: random.Random) -> Tray | None:
    words: list[str] = []
    fitting = short
    while fitting and len(words) < rows:
        words.append(rng.choice(fitting))
        fitting = long = list(filter(set(words[-1]).isdisjoint, long))
    if len(words) < rows:
        return None
    # Later draws have fewer letters to choose from, which should not show in the order.
    return "".join(rng.sample(words[1:], rows - 1)) + words[0] + GAP


def _wander(tray: Tray, slides: int, rng: random.Random) -> Tray:
    letter = ""
    for _ in range(slides):
        beside = (tray[square] for square in sides(tray.index(GAP), len(tray)))
        letter = rng.choice([other for other in beside if other != letter])
        tray = slide(tray, letter)
    return tray


def _shows_a_word(start: Tray, goal: Tray, vocabulary: Vocabulary) -> bool:
    """The start is looked at longest, so it may not hold an avoided word even inside a line."""
    words = {row.rstrip(GAP) for row in rows_of(goal)}
    parts = {part for line in _lines(start) for part in (line, line[1:], line[:-1])}
    return not (parts.isdisjoint(words) and parts.isdisjoint(vocabulary.avoided))


def _lines(tray: Tray) -> Iterator[str]:
    columns = [tray[column::WIDTH] for column in range(WIDTH)]
    return (line.replace(GAP, "") for line in rows_of(tray) + columns)
