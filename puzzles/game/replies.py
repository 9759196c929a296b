"""What a game says to a position: after a move, for Check and for Hint."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

# What help draws on squares, by their place in reading order, as `data-` attributes: `hint`
# (target, cause, conflict or mistake), `link` (a number in a chain), and any of the game's own.
Looks = dict[int, dict[str, str]]

_NOTHING_TO_SAY = mark_safe('<div data-reply data-looks="{}"></div>')
_ONLY_SPOKEN = '<div data-reply data-looks="{{}}" class="unseen"><p>{}</p></div>'


class PositionError(ValueError):
    """A request that holds no playable position. The message says why."""


class MoveRefusedError(Exception):
    """A move that the rules do not allow. The player is told why, and plays on."""


def add_look(looks: Looks, squares: Iterable[int], **given: str | Literal[True]) -> Looks:
    """An empty value is left out, but `True` gives an attribute with no value."""
    look = {name: "" if value is True else value for name, value in given.items() if value}
    for square in squares:
        looks[square] = looks.get(square, {}) | look
    return looks


@dataclass(frozen=True)
class Reply:
    text: str = ""
    title: str = ""
    looks: Looks = field(default_factory=dict)
    pointing: str = ""  # The same for eyes, if `text` has to spell out rows and columns.
    chain: tuple["Reply", ...] = ()  # The steps that lead up to this one.
    is_frame: bool = False
    shown: int = 0  # Which of a hint's steps is drawn.
    idea: str = ""  # The rule that this help is about.
    nudge: "Reply | None" = None  # The nudge that goes before this hint.
    applied: str = ""  # The marks once the hint is applied.
    solved: bool = False
    follows: bool = False  # In a drill, the move was the one to find.
    has_clash: bool = False
    helped: bool = False  # This reply costs a star.
    spoken: bool = False  # It says what the board shows, so only a screen reader needs it.

    @property
    def steps(self) -> tuple["Reply", ...]:
        """Those that are walked through. A replay has its own Next, so its frames are one step."""
        return (*self.chain, self) if not self.is_frame else (self,)

    @property
    def on_show(self) -> "Reply":
        return self.steps[min(self.shown, len(self.steps) - 1)]

    @property
    def looks_json(self) -> str:
        return json.dumps(self.looks, separators=(",", ":"))

    def as_step(self, title: str) -> Self:
        return replace(
            self, title=title, is_frame=True, applied="", solved=False, helped=False, spoken=False
        )

    def html(self) -> SafeString:
        # Most moves have nothing to show, and are quicker without the template engine.
        if not self.text:
            return _NOTHING_TO_SAY
        if self.spoken:
            return format_html(_ONLY_SPOKEN, self.text)
        return render_to_string("puzzles/play/reply.html", {"reply": self})


class Frame(NamedTuple):
    """One step of a replay."""

    marks: str
    reply: Reply
