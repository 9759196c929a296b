"""The schedule's rows. A board is published by its date alone, and is frozen from then on."""

from collections import Counter
from datetime import date
from typing import Any, ClassVar, Self

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import models, transaction

from lampsite.core import clock
from puzzles.games.lamps.engine.board import WHITE, Board, Squares, set_of, squares_in
from puzzles.games.lamps.engine.reasoning import Explanation
from puzzles.models.stored import StoredBoard, fingerprint_of
from puzzles.toolkit.levels import Level


class FrozenBoardError(PermissionDenied):
    """An attempt to change or delete a published board."""


def number_of(day: date) -> int:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return (day - first_day).days + 1


class DailyBoardQuerySet(models.QuerySet["DailyBoard"]):
    def published(self) -> Self:
        """The boards that players may see. Every public path goes through here."""
        return self.filter(day__range=(settings.LAMPSITE_FIRST_DAY, clock.today()))

    def future(self) -> Self:
        return self.filter(day__gt=clock.today())

    def update(self, **fields: Any) -> int:
        if "day" in fields and not (isinstance(day := fields["day"], date) and day > clock.today()):
            raise FrozenBoardError("A board can move only to a future day.")
        if "grid" in fields:
            fields["fingerprint"] = fingerprint_of(Board.from_line(fields["grid"]))
        with transaction.atomic(using=self.db):
            self.refuse_if_published()
            return super().update(**fields)

    def delete(self) -> tuple[int, dict[str, int]]:
        with transaction.atomic(using=self.db):
            self.refuse_if_published()
            return super().delete()

    def refuse_if_published(self) -> None:
        if day := self.published().values_list("day", flat=True).first():
            raise FrozenBoardError(f"The board of {day} is published, so it cannot change.")


class DailyBoard(StoredBoard):
    class Review(models.TextChoices):
        UNREVIEWED = "unreviewed"
        APPROVED = "approved"
        FLAGGED = "flagged"

    day = models.DateField(unique=True)
    answer = models.JSONField(editable=False, help_text="Each lamp's row and column.")
    author = models.CharField(max_length=80, blank=True)

    walls = models.PositiveSmallIntegerField(editable=False)
    numbers = models.PositiveSmallIntegerField(editable=False)
    lamps = models.PositiveSmallIntegerField(editable=False)
    steps = models.PositiveSmallIntegerField(editable=False)
    steps_by_rule = models.JSONField(editable=False)
    longest_chain = models.PositiveSmallIntegerField(editable=False)

    review = models.CharField(max_length=10, choices=Review, default=Review.UNREVIEWED)
    note = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1, editable=False)

    objects: ClassVar = DailyBoardQuerySet.as_manager()

    class Meta:
        ordering = ["day"]

    def __str__(self) -> str:
        return f"No. {self.number}, {self.day}"

    def save(self, **options: Any) -> None:
        with transaction.atomic():
            if self.pk is not None:
                DailyBoard.objects.filter(pk=self.pk).refuse_if_published()
                if not self._state.adding and self.is_published:
                    raise FrozenBoardError("A board can move only to a future day.")
            super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with transaction.atomic():
            DailyBoard.objects.filter(pk=self.pk).refuse_if_published()
            return super().delete(*args, **options)

    def hold(self, board: Board, level: Level, explanation: Explanation) -> None:
        """Take on a board that reasoning solves, with its answer and figures. Does not save."""
        lamps = explanation.position.lamps
        self.grid = str(board)
        self.fingerprint = fingerprint_of(board)
        self.level = level.value
        self.answer = [list(board.place(lamp)) for lamp in squares_in(lamps)]
        self.walls = len(board.symbols) - board.symbols.count(WHITE)
        self.numbers = len(board.numbers)
        self.lamps = lamps.bit_count()
        self.steps = len(explanation.steps)
        self.steps_by_rule = dict(Counter(step.rule.value for step in explanation.steps))
        self.longest_chain = max((len(step.chain) for step in explanation.steps), default=0)

    @property
    def number(self) -> int:
        return number_of(self.day)

    @property
    def is_published(self) -> bool:
        return self.day <= clock.today()

    @property
    def answer_lamps(self) -> Squares:
        board = self.board
        return set_of(board.square_at(row, column) for row, column in self.answer)


class SchedulingRun(models.Model):
    """One row: when scheduling last ended with no day missing."""

    finished_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Scheduled at {self.finished_at}"
