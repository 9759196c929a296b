"""The guide's figures and pictures, which all come from the engine."""

from functools import cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from lightsout.display import OutlinedLights, in_words
from lightsout.engine.algebra import shortest_solution, system_for
from lightsout.engine.census import census
from lightsout.engine.chasing import chase, chase_table, clearing_top_rows, left_by_chase
from lightsout.engine.dealing import FEWEST_PRESSES, PLAY_SIZES
from lightsout.engine.formats import ALL_SIZES
from lightsout.engine.pattern import Pattern

CORNER, EDGE, CENTRE = 0, 2, 12
CHASED = Pattern(5).after([1, 13, 20])


class SizeFacts(NamedTuple):
    size: int
    nullity: int
    starts: str
    solutions: int
    all_on: int
    worst: int
    top_rows: int
    clearing_top_rows: int


class Frame(NamedTuple):
    drawing: OutlinedLights
    text: str


def contents() -> dict[str, object]:
    return _contents(get_language())


@cache
def _contents(language: str) -> dict[str, object]:
    five, dark = system_for(5), Pattern(5)
    lone_lights = [Pattern.of(5, [cell]) for cell in Pattern.full(5)]
    hardest_light = max(filter(five.is_solvable, lone_lights), key=_fewest_presses)
    corner_light = lone_lights[CORNER]
    table = sorted(chase_table(5).items(), key=lambda entry: entry[0].rows[-1])
    return {
        "flips": [_solved(dark.after([cell])) for cell in (CORNER, EDGE, CENTRE)],
        "sizes": [_facts(size) for size in PLAY_SIZES],
        "always_solvable": [size for size in ALL_SIZES if not system_for(size).nullity],
        "quiet_patterns": [OutlinedLights(dark, quiet, "quiet") for quiet in five.quiet_patterns()],
        "chase": _demonstration(CHASED),
        "chase_table": [
            (OutlinedLights(bottom), OutlinedLights(dark, top)) for bottom, top in table
        ],
        "corner_and_centre": _solved(dark.after([CORNER, CENTRE])),
        "all_on": [_solved(Pattern.full(size)) for size in PLAY_SIZES],
        "unsolvable": OutlinedLights(corner_light, five.obstacle(corner_light), "quiet"),
        "hardest_light": _solved(hardest_light),
        "chased_four": sum(len(sweep.presses) for sweep in chase(Pattern.full(4))),
        "fewest_presses": FEWEST_PRESSES,
    }


def _fewest_presses(lights: Pattern) -> int:
    return len(shortest_solution(lights))


def _solved(lights: Pattern) -> OutlinedLights:
    return OutlinedLights(lights, shortest_solution(lights))


def _facts(size: int) -> SizeFacts:
    system, all_on = system_for(size), Pattern.full(size)
    return SizeFacts(
        size=size,
        nullity=system.nullity,
        starts=f"{system.solvable_starts:,}",
        solutions=system.solutions_each,
        all_on=_fewest_presses(all_on),
        worst=len(census(size)) - 1,
        top_rows=2**size,
        clearing_top_rows=len(clearing_top_rows(all_on)),
    )


def _demonstration(start: Pattern) -> list[Frame]:
    """Chase, look the bottom row up in the table, press the top row, and chase again."""
    left = left_by_chase(start)
    top = chase_table(start.size)[left]
    look_up = _("Only the bottom row is lit. The table below says to press %(cells)s.")
    frames = [
        *_chase_frames(start),
        Frame(OutlinedLights(left, top), look_up % {"cells": in_words(top)}),
    ]
    frames += _chase_frames(left.after(top))
    presses = sum(len(frame.drawing.outlined or ()) for frame in frames)
    ending = _("Dark, after %(presses)s presses. A shortest solution has %(fewest)s.")
    ending %= {"presses": presses, "fewest": _fewest_presses(start)}
    return [*frames, Frame(OutlinedLights(Pattern(start.size)), ending)]


def _chase_frames(lights: Pattern) -> list[Frame]:
    frames = []
    for row, sweep in enumerate(chase(lights), 1):
        text = _("Press below each light of row %(row)s: %(cells)s.")
        text %= {"row": row, "cells": in_words(sweep.presses)}
        if sweep.presses:
            frames.append(Frame(OutlinedLights(lights, sweep.presses), text))
        lights = sweep.lights
    return frames
