"""The schedule's rows. A board is published by its date alone, and is frozen from then on."""

from collections.abc import Sequence
from datetime import date
from typing import Any, ClassVar, Self

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import models, transaction

from lampsite.core import clock
from puzzles.game.interface import AnyGame
from puzzles.game.verdicts import Verdict
from puzzles.models.stored import LabelledBoard, fingerprint_of


class FrozenBoardError(PermissionDenied):
    """An attempt to change or delete a published board."""


def number_of(day: date) -> int:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return (day - first_day).days + 1


class DailyBoardQuerySet(models.QuerySet["DailyBoard"]):
    def published(self) -> Self:
        """The boards that players may see. Every public path goes through here."""
        return self.filter(day__range=(settings.LAMPSITE_FIRST_DAY, clock.today()))

    def of(self, game: AnyGame) -> Self:
        return self.filter(game=game.slug)

    def switched_on(self) -> Self:
        return self.filter(game__in=settings.LAMPSITE_GAMES)

    def future(self) -> Self:
        return self.filter(day__gt=clock.today())

    def untouched(self) -> Self:
        """The boards that no editor has reviewed or changed."""
        return self.filter(revision=models.F("untouched_revision"))

    def save_all(self, dailies: Sequence["DailyBoard"]) -> None:
        """Add or rewrite future days' rows, each on the day that it has, in few statements."""
        if (first := min(dailies, key=lambda daily: daily.day)).is_published:
            raise FrozenBoardError(f"The board of {first.day} is published, so it cannot change.")
        names = {field.name for field in self.model._meta.fields} - {"id", "game", "day"}
        self.bulk_create(dailies, update_conflicts=True, unique_fields=["id"], update_fields=names)

    def update(self, **fields: Any) -> int:
        if "day" in fields and not (isinstance(day := fields["day"], date) and day > clock.today()):
            raise FrozenBoardError("A board can move only to a future day.")
        if "grid" in fields and (one := self.first()):
            fields["fingerprint"] = fingerprint_of(
                one.get_game(), one.get_game().notation.read(fields["grid"])
            )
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


class DailyBoard(LabelledBoard):
    class Review(models.TextChoices):
        UNREVIEWED = "unreviewed"
        APPROVED = "approved"
        FLAGGED = "flagged"

    day = models.DateField(db_index=True)
    answer = models.TextField(editable=False, help_text="The marks of a solved position.")
    figures = models.JSONField(editable=False, default=dict)

    review = models.CharField(max_length=10, choices=Review, default=Review.UNREVIEWED)
    note = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1, editable=False)
    untouched_revision = models.PositiveIntegerField(
        default=1, editable=False, help_text="The revision at which the site made its board."
    )

    objects: ClassVar = DailyBoardQuerySet.as_manager()

    class Meta:
        ordering = ["day", "game"]
        constraints = [
            models.UniqueConstraint(fields=["game", "day"], name="one_board_a_day"),
            models.UniqueConstraint(fields=["game", "fingerprint"], name="no_daily_twins"),
        ]

    def __str__(self) -> str:
        return f"{self.get_game().name} No. {self.number}, {self.day}"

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

    def hold(self, board: Any, verdict: Verdict[Any]) -> None:
        """Take on a board that can be a daily, with its answer and figures. Does not save."""
        self.grid = self.get_game().notation.write(board)
        self.fingerprint = fingerprint_of(self.get_game(), board)
        self.level = verdict.level.value
        self.answer = self.get_game().play.write(board, verdict.answer)
        self.figures = dict(verdict.figures)

    @property
    def number(self) -> int:
        return number_of(self.day)

    @property
    def size(self) -> str:
        return self.get_game().maker.describe_size(self.board)

    @property
    def is_edited(self) -> bool:
        return self.revision != self.untouched_revision

    @property
    def is_published(self) -> bool:
        return self.day <= clock.today()


class SchedulingRun(models.Model):
    """One row: when scheduling last ended with no day missing."""

    finished_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Scheduled at {self.finished_at}"
