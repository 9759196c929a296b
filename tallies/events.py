"""The named events: the one list that the endpoint accepts and the privacy page shows."""

from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from tallies import times

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_DAILY = _("once a day per browser")
_EACH_TIME = _("each time")

# Every game has these, after its own prefix. puzzles/result.js sends them.
_OF_EACH_GAME = {
    "start": (_("The first move is made on today’s {game}"), _DAILY),
    "solve": (_("Today’s {game} is solved"), _DAILY),
    "share": (_("Today’s {game} result is shared or copied"), _EACH_TIME),
    "arrive": (_("The link in a shared {game} result is opened"), _("once per link per browser")),
    "archive-solve": (_("A past {game} board is solved"), _("once per puzzle per browser")),
    "quick-solve": (_("A {game} practice board is solved"), _("once per board")),
}


class Event(NamedTuple):
    name: str
    when: "StrOrPromise"
    at_most: "StrOrPromise"


_OF_THE_SITE = [
    Event("set-done", _("A page first sees that all of today’s puzzles are solved"), _DAILY),
    Event(
        "reminder-add",
        _("The reminder’s calendar file is made; the time you chose is never sent"),
        _EACH_TIME,
    ),
]


def name_of(game: AnyGame, event: str) -> str:
    return f"{game.tally_prefix}-{event}"


def events() -> list[Event]:
    """Those of the games that are on, then the site's own."""
    of_games = (
        Event(name_of(game, event), format_lazy(when, game=game.name), at_most)
        for game in games()
        for event, (when, at_most) in _OF_EACH_GAME.items()
    )
    return [*of_games, *_OF_THE_SITE]


def timed_names() -> dict[AnyGame, list[str]]:
    """Each game's names for solve times, which are too many to list among the other events."""
    on = games() if settings.LAMPSITE_SOLVE_TIMES else []
    return {game: times.all_names_of(game) for game in on}


def is_event(name: str) -> bool:
    prefix, _dash, event = name.partition("-")
    for game in games():
        if game.tally_prefix == prefix:
            return event in _OF_EACH_GAME or name in timed_names().get(game, ())
    return any(event.name == name for event in _OF_THE_SITE)
