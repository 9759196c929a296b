"""Fresh boards for an editor to choose from. A worker makes them; the page watches the row."""

import logging
import random
from datetime import date, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from kombu.exceptions import KombuError

from lampsite.celery import app
from lampsite.core import clock
from puzzles.desk.verdict import scheduled_twin
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.generator import generate
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.models import CandidateSearch
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import level_for

WANTED = 4
PATIENCE = timedelta(seconds=8)
NO_WORKER = "No worker has answered. It may be busy or stopped; `lampsite serve` runs one."
NO_BROKER = "No worker can be asked, because the task queue cannot be reached."

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    boards: list[Board]
    waiting: bool  # More boards may yet arrive.
    problem: str


def ask_for_candidates(day: date) -> None:
    """Start afresh for this day. A broker that is down becomes the search's `problem`."""
    with transaction.atomic():
        CandidateSearch.objects.filter(Q(day=day) | Q(day__lte=clock.today())).delete()
        search, _ = CandidateSearch.objects.get_or_create(day=day)
    try:
        make_candidates.delay(search.pk)
    except (KombuError, OSError) as error:
        logger.warning("Candidates could not be asked for: %s", type(error).__name__)
        CandidateSearch.objects.filter(pk=search.pk).update(problem=NO_BROKER)


def progress_for(day: date) -> Progress | None:
    search = CandidateSearch.objects.filter(day=day).first()
    if search is None:
        return None
    boards = [Board.from_line(grid) for grid in search.grids]
    if len(boards) >= WANTED:
        return Progress(boards, waiting=False, problem="")
    if search.problem:
        return Progress(boards, waiting=False, problem=search.problem)
    overdue = timezone.now() - search.last_news_at > PATIENCE
    return Progress(boards, waiting=True, problem=NO_WORKER if overdue else "")


@app.task
def make_candidates(search_id: int) -> None:
    """Fill in what the search is missing, and stop as soon as a newer one takes its place."""
    row = CandidateSearch.objects.filter(pk=search_id)
    while (search := row.first()) and len(search.grids) < WANTED:
        level = level_for(search.day)
        try:
            board = generate(level, DAILY_SIZE[level], random.Random()).board
        except GenerationError as error:
            row.update(problem=str(error))
            return
        if not scheduled_twin(board):
            row.update(grids=[*search.grids, str(board)], last_news_at=timezone.now())
