"""A broker may lose a task, so each one fills in what is missing, and beat repeats it.

Work goes in short turns, each of which queues the next, so that an editor's task gets in even on a
worker that runs one task at a time. The turns stop when beat starts its next round, or they would
pile up. What failed is passed over until then.
"""

import logging
import time
from collections.abc import Sequence

from django.conf import settings
from django.db import Error as DatabaseError

from lampsite.celery import app
from puzzles.engine.board import GenerationError
from puzzles.game.registry import game_named, games
from puzzles.schedule import dailies, practice

SECONDS_PER_TURN = 1
SECONDS_PER_ROUND = 60

logger = logging.getLogger(__name__)


@app.task
def fill_schedule() -> None:
    """Each game has tasks of its own, so that a slow or broken one holds back no other."""
    round_ends = time.time() + SECONDS_PER_ROUND
    for game in filter(dailies.missing_days_of, games()):
        fill_game.delay(game.slug, round_ends)
    dailies.note_if_full()


@app.task
def fill_game(slug: str, round_ends: float, failed: int = 0) -> None:
    if slug not in settings.LAMPSITE_GAMES:  # It was queued before the game was switched off.
        return
    game = game_named(slug)
    turn_ends = time.monotonic() + SECONDS_PER_TURN / len(settings.LAMPSITE_GAMES)
    # The days that failed are still missing, and are the nearest.
    for day in dailies.missing_days_of(game)[failed:]:
        try:
            dailies.ensure_board(game, day)
        except GenerationError as error:
            if not failed:
                logger.warning("%s has no board for %s: %s", game.name, day, error)
            failed += 1
        if time.monotonic() > turn_ends:
            if time.time() < round_ends:
                fill_game.delay(slug, round_ends, failed)
            return
    dailies.note_if_full()


@app.task
def stock_practice(round_ends: float | None = None, failed: Sequence[str] = ()) -> None:
    round_ends = round_ends or time.time() + SECONDS_PER_ROUND
    turn_ends = time.monotonic() + SECONDS_PER_TURN
    passed_over = set(failed)
    short = [kind for kind in practice.short_kinds() if str(kind) not in passed_over]
    for kind in short:
        if str(kind) not in passed_over:
            passed_over.update(map(str, _failures_in_stocking(kind)))
        if time.monotonic() > turn_ends:
            break
    if short and time.time() < round_ends:
        stock_practice.delay(round_ends, sorted(passed_over))


def _failures_in_stocking(kind: practice.Kind) -> list[practice.Kind]:
    try:
        return [] if practice.add_to_stock(kind) else [kind]
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Making a practice board of %s failed.", kind)
        return practice.kinds_of(kind.game)
