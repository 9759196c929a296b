"""Fresh boards for an editor to choose from. A worker makes them; the page watches the row."""

import logging
from datetime import date, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from kombu.exceptions import KombuError

from lampsite.celery import app
from lampsite.core import clock
from puzzles.editing.verdict import scheduled_twin
from puzzles.engine.board import GenerationError
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.models import CandidateSearch
from puzzles.schedule import dailies

WANTED = 4
_MOST_TRIES = 10 * WANTED
PATIENCE = timedelta(seconds=8)
NO_WORKER = "No worker has answered. It may be busy or stopped; `lampsite serve` runs one."
NO_BROKER = "No worker can be asked, because the task queue cannot be reached."

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    grids: list[str]
    waiting: bool  # More boards may yet arrive.
    problem: str
    level: str  # Empty for the day's own.


def ask_for_candidates(game: AnyGame, day: date, level: str = "") -> None:
    """Start afresh, by default at the day's level. A broker that is down becomes its `problem`."""
    with transaction.atomic():
        earlier = Q(game=game.slug, day=day) | Q(day__lte=clock.today())
        CandidateSearch.objects.filter(earlier).delete()
        search, _ = CandidateSearch.objects.update_or_create(
            {"level": level}, game=game.slug, day=day
        )
    try:
        make_candidates.delay(search.pk)
    except (KombuError, OSError) as error:
        logger.warning("Candidates could not be asked for: %s", type(error).__name__)
        CandidateSearch.objects.filter(pk=search.pk).update(problem=NO_BROKER)


def progress_for(game: AnyGame, day: date) -> Progress | None:
    search = CandidateSearch.objects.filter(game=game.slug, day=day).first()
    if search is None:
        return None
    if len(search.grids) >= WANTED:
        return Progress(search.grids, False, "", search.level)
    if search.problem:
        return Progress(search.grids, False, search.problem, search.level)
    overdue = timezone.now() - search.last_news_at > PATIENCE
    return Progress(search.grids, True, NO_WORKER if overdue else "", search.level)


@app.task
def make_candidates(search_id: int) -> None:
    """Fill in what the search is missing, and stop as soon as a newer one takes its place."""
    row = CandidateSearch.objects.filter(pk=search_id)
    for _ in range(_MOST_TRIES):
        if not (search := row.first()) or len(search.grids) >= WANTED:
            return
        game, level = search.get_game(), Level(search.level) if search.level else None
        try:
            board = dailies.make_board(game, search.day, level).board
        except GenerationError as error:
            row.update(problem=str(error))
            return
        if (grid := game.notation.write(board)) not in search.grids and not scheduled_twin(
            game, board
        ):
            row.update(grids=[*search.grids, grid], last_news_at=timezone.now())
    row.update(problem="Every further board that was made is in use already.")
