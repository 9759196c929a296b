"""All that the verdict panel shows for a posted form."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.utils.safestring import SafeString

from puzzles.admin.forms import OwnBoardForm
from puzzles.admin.stills import picture, thumbnail
from puzzles.editing import changes, labels, overview
from puzzles.editing.verdict import (
    ONE_ANSWER,
    Judged,
    judge,
    scheduled_twin,
    soundness,
    unscheduled_twins,
    warnings_for,
)
from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.game.interface import AnyGame
from puzzles.game.verdicts import Verdict
from puzzles.models import DailyBoard
from puzzles.play import work_limit

_MOST_PREVIEWS = 24

_verdicts: work_limit.Results[Verdict[Any]] = work_limit.Results(most=4)


def token_of(seen: changes.Seen) -> str:
    return f"{seen.day}:{seen.revision}"


def read_token(game: AnyGame, token: str) -> changes.Seen | None:
    day, _, revision = token.partition(":")
    try:
        return changes.Seen(game, date.fromisoformat(day), int(revision))
    except ValueError:
        return None


@dataclass
class Target:
    """The day that a board can go on, as it was when the editor first looked at it."""

    seen: changes.Seen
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
        return self.seen.revision != changes.revision_of(self.current)

    @property
    def changes(self) -> str:
        return changes.changes_since(self.seen, self.current)


def _judge_in_turn(request: HttpRequest, game: AnyGame, board: Any) -> Judged | None:
    """None while the slow lane is taken. The page then asks again by itself."""

    def verdict(budget: Budget) -> Verdict[Any]:
        return judge(game, board, budget).verdict

    with suppress(work_limit.BusyError):
        with suppress(work_limit.OverLimitError):
            return Judged(
                game, board, _verdicts.of(request, (game, game.notation.write(board)), verdict)
            )
        # An editor who is drawing soon has had a visitor's share, and need only take turns.
        with work_limit.slow_lane():
            return judge(game, board)
    return None


class Proposal:
    """The form's `seen` has the days that it has shown. A later verdict never renews them."""

    def __init__(self, request: HttpRequest, form: OwnBoardForm) -> None:
        self.form, self.game, self.is_valid = form, form.game, form.is_valid()
        cleaned = form.cleaned_data
        self.which: int = cleaned.get("which") or 1
        self.numbers = range(1, len(cleaned["boards"]) + 1)
        tokens = form.data.get("seen", "").split()
        self._seen = {one.day: one for token in tokens if (one := read_token(self.game, token))}

        self._opened = form.opened_board()
        self.edited: DailyBoard | None = None  # The day that Edit was opened on, as it is now.
        if self._opened is not None:
            self.edited = DailyBoard.objects.of(self.game).filter(day=cleaned["day"]).first()
        self.found: Labelled[Any] | None = cleaned["found"]
        if self.edited and self.found and self.found.board == self._opened:
            self.found = self.found._replace(board=self.edited.board)
        self.judged = _judge_in_turn(request, self.game, self.found.board) if self.found else None
        self.is_waiting = bool(self.found and not self.judged)

    @property
    def labels(self) -> dict[str, str]:
        """Those to save: never one that this editor left alone over one that a colleague set."""
        cleaned, brought = self.form.cleaned_data, self.brought
        given = {name: cleaned[name] or text for name, text in brought.items()}
        given["licence"] = brought["licence"] or given["licence"]
        opened = cleaned["opened"] if self.edited else {}
        changed = {name: text for name, text in given.items() if text != opened.get(name, "")}
        if self.keeps_the_board:
            return changed
        if self.edited and self.edited.holds(self._opened):
            return labels.as_shown(self.edited) | changed
        return given

    @property
    def brought(self) -> dict[str, str]:
        return labels.from_file(self.found or Labelled(None))

    @property
    def previews(self) -> list[tuple[int, SafeString, str]]:
        """The number, picture and caption of each board that has one, if they are few."""
        maker, boards = self.form.maker, self.form.cleaned_data["boards"]
        if not maker or len(boards) > _MOST_PREVIEWS:
            return []
        return [
            (number, preview, f"{one.title} {maker.describe_size(one.board)}")
            for number, one in enumerate(boards, 1)
            if (preview := maker.preview(one.board))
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
        day = chosen or overview.next_free_day(game, verdict.level)
        current = DailyBoard.objects.of(game).filter(day=day).first()
        is_there = current and current.holds(board)
        if self.twin and not (chosen and (self.twin == current or is_there)):
            return None
        seen = self._seen.get(day) or changes.Seen(game, day, changes.revision_of(current))
        return Target(seen, current, warnings_for(game, board, verdict.level, day))

    @property
    def tokens(self) -> str:
        shown = {self.target.seen.day: self.target.seen} if self.target else {}
        return " ".join(map(token_of, (self._seen | shown).values()))

    @property
    def keeps_the_board(self) -> bool:
        current = self.target and self.target.current
        return bool(current and self.found and current.holds(self.found.board))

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
