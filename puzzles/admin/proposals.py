"""All that the verdict panel shows for a posted form."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Literal

from django.utils.safestring import SafeString

from puzzles.admin.forms import OwnBoardForm
from puzzles.admin.pictures import picture, thumbnail
from puzzles.desk import editing, labels, overview
from puzzles.desk.verdict import (
    ONE_ANSWER,
    judge,
    scheduled_twin,
    soundness,
    unscheduled_twins,
    warnings_for,
)
from puzzles.game import AnyGame
from puzzles.models import DailyBoard
from puzzles.toolkit.found import Found


def token_of(seen: editing.Seen) -> str:
    return f"{seen.day}:{seen.revision}"


def read_token(game: AnyGame, token: str) -> editing.Seen | None:
    day, _, revision = token.partition(":")
    try:
        return editing.Seen(game, date.fromisoformat(day), int(revision))
    except ValueError:
        return None


@dataclass
class Target:
    """The day that a board can go on, as it was when the editor first looked at it."""

    seen: editing.Seen
    current: DailyBoard | None
    warnings: list[str]

    @property
    def token(self) -> str:
        return token_of(self.seen)

    @property
    def picture(self) -> str:
        return thumbnail(self.current) if self.current else ""

    @property
    def is_overtaken(self) -> bool:
        return self.seen.revision != editing.revision_of(self.current)

    @property
    def last_change(self) -> str:
        return editing.last_change(self.current)


class Proposal:
    """`tokens` are the days that the form has shown so far. A later verdict never renews them."""

    def __init__(self, form: OwnBoardForm, tokens: str) -> None:
        self.form, self.game, self.is_valid = form, form.game, form.is_valid()
        self.found: Found[Any] | None = form.cleaned_data["found"]
        self.which: int = form.cleaned_data.get("which") or 1
        self.numbers = range(1, len(form.cleaned_data["boards"]) + 1)
        self.judged = judge(self.game, self.found.board) if self.found else None
        seen = filter(None, (read_token(self.game, token) for token in tokens.split()))
        self._seen = {one.day: one for one in seen}

    def forget_what_was_seen(self) -> None:
        """After a refusal, whose page shows the day as it is now."""
        self._seen.clear()

    def label(self, name: Literal["title", "author"]) -> str:
        """What the editor typed, or else what came with the board."""
        typed: str = self.form.cleaned_data.get(name, "")
        return typed or labels.from_file(getattr(self.found, name, ""))

    @property
    def brought_labels(self) -> list[tuple[str, str]]:
        both = {"title": "title", "credit": "author"}
        return [
            (what, text)
            for what, name in both.items()
            if (text := labels.from_file(getattr(self.found, name, "")))
        ]

    @property
    def praise(self) -> str:
        said = soundness(self.judged) if self.judged else ""
        return f"{said}, and reasoning reaches it." if said == ONE_ANSWER else f"{said}."

    @cached_property
    def twin(self) -> DailyBoard | None:
        return scheduled_twin(self.game, self.found.board) if self.found else None

    @property
    def other_twins(self) -> list[str]:
        return unscheduled_twins(self.game, self.found.board) if self.found else []

    @cached_property
    def target(self) -> Target | None:
        if not (self.is_valid and self.judged) or self.judged.verdict.problem:
            return None
        game, board, verdict = self.judged
        chosen = self.form.cleaned_data["day"]
        if self.twin and self.twin.day != chosen:
            return None
        day = chosen or overview.next_free_day(game, verdict.level)
        current = DailyBoard.objects.of(game).filter(day=day).first()
        seen = self._seen.get(day) or editing.Seen(game, day, editing.revision_of(current))
        return Target(seen, current, warnings_for(game, board, verdict.level, day))

    @property
    def tokens(self) -> str:
        shown = {self.target.seen.day: self.target.seen} if self.target else {}
        return " ".join(map(token_of, (self._seen | shown).values()))

    @property
    def keeps_the_board(self) -> bool:
        current = self.target and self.target.current
        return bool(current and self.found and current.grid == self.game.write(self.found.board))

    @property
    def exhibits(self) -> list[tuple[SafeString, str]]:
        if not self.judged:
            return []
        game, board, verdict = self.judged
        return [
            (picture(game, board, one.position, one.looks, one.label), one.caption)
            for one in verdict.exhibits()
        ] or [(picture(game, board), "The board as it was read.")]

    @property
    def sketch_json(self) -> str:
        """For the drawing: the board's squares, and those that keep it from being a daily."""
        if not (self.judged and (tool := self.game.drawing_tool)):
            return "null"
        _game, board, verdict = self.judged
        sketch = tool.sketch(board, verdict)
        undecided = list(tool.undecided(board, verdict)) if verdict.problem else []
        return json.dumps({"rows": sketch and list(map(list, sketch)), "undecided": undecided})
