"""What a game finds out about a board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from puzzles.engine.levels import Level
from puzzles.game.replies import Looks

Position = TypeVar("Position")


class Exhibit(NamedTuple, Generic[Position]):
    """A picture that shows an editor why a verdict is what it is."""

    position: Position
    looks: Looks
    label: str
    caption: str


@dataclass(frozen=True)
class Verdict(Generic[Position]):
    """A board with an `answer` can be played. One with no `problem` can be a daily too."""

    answer: Position | None = None
    level: Level = Level.BEYOND
    figures: Mapping[str, float] = field(default_factory=dict)
    problem: str = ""
    exhibits: Callable[[], Sequence[Exhibit[Position]]] = tuple


class Report(NamedTuple):
    """What `solve` prints. Its text follows the words "Board 1"."""

    json: dict[str, Any]  # It has an `error` if the work budget ran out.
    text: Callable[[], str]


def out_of_budget() -> str:
    return _("The work budget ran out: judging this board takes more work than is allowed.")
