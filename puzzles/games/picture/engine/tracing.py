"""Turns an icon into a small picture.

An even grid blurs whatever falls between two squares. So, as in the hinting of a font, the grid's
lines are moved a little, to where the icon has its edges.
"""

import random
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from puzzles.games.picture.engine.board import EMPTY, FILLED

Shades = NDArray[np.float64]  # Above 0 where there is ink, and below 0 where there is none.

_FONT = "static/fontawesomefree/webfonts/fa-solid-900.ttf"
_FINE = 6  # Pixels along a square of the even grid.
_STRIPS = np.arange(_FINE - 2, _FINE + 3)  # The pixels that a row or a column may stand for.
_DISTORTION = 1.0 * (_STRIPS - _FINE) ** 2  # What each of those costs, for a square.
_SHARPENING = 1.5
_CHANCE = 0.7  # How far luck may sway the choice of a strip, for a square.
_STRETCH = 1.1  # A shorter side grows by up to this, which leaves fewer lines blank.
# A share of the larger pictures leave a line blank: they have no full lines, and take more sweeps.
_ROOMY, _SHRUNK = 12, 0.3


def trace(glyph: str, size: int, rng: random.Random) -> list[str] | None:
    """Rows of `#` and `.`, a little different each time. None if the icon has lost a tip."""
    icon = _render(glyph)
    across, down = _extent(icon, size - (size >= _ROOMY and rng.random() < _SHRUNK), rng)
    shades = _shades(icon.resize((across * _FINE, down * _FINE), Image.Resampling.BOX))
    chance = np.random.default_rng(rng.getrandbits(64))
    if is_turned := rng.random() < 0.5:
        shades = shades.T
    even = list(range(0, shades.shape[1], _FINE))
    rows = np.add.reduceat(shades, _cut(np.add.reduceat(shades, even, axis=1), chance))
    squares = np.add.reduceat(rows.T, _cut(rows.T, chance)) > 0
    squares = _as_symmetric(squares if is_turned else squares.T, icon)
    edges = squares[0], squares[-1], squares[:, 0], squares[:, -1]
    return _framed(squares, size) if all(edge.any() for edge in edges) else None


@cache
def _font() -> ImageFont.FreeTypeFont:
    path = str(files("fontawesomefree") / _FONT)
    return ImageFont.truetype(path, 128, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1)  # A subject is traced several times running.
def _render(glyph: str) -> Image.Image:
    sheet = Image.new("L", (256, 256))
    ImageDraw.Draw(sheet).text((32, 32), glyph, fill=255, font=_font())
    return sheet.crop(sheet.getbbox())


def _extent(icon: Image.Image, longer: int, rng: random.Random) -> list[int]:
    """The squares that the icon takes, across and down."""
    exact = min(icon.size) / max(icon.size) * longer * rng.uniform(1, _STRETCH)
    shorter = min(longer, int(exact + rng.random()))
    return [longer if side == max(icon.size) else shorter for side in icon.size]


def _shades(icon: Image.Image) -> Shades:
    """Thin strokes and narrow gaps weigh more than their area, or they would be lost."""
    ink = np.asarray(icon) / 255
    around = np.asarray(icon.filter(ImageFilter.BoxBlur(_FINE * 0.75))) / 255
    return ink - 0.5 + _SHARPENING * (ink - around)


def _cut(shades: Shades, chance: np.random.Generator) -> list[int]:
    """Where each strip of rows starts, so that its squares are most plainly ink or paper."""
    pixels, squares = shades.shape
    sums = np.vstack([np.zeros(squares), shades.cumsum(axis=0)])
    starts = np.arange(pixels + 1)[:, None] - _STRIPS  # Of each strip that ends at each pixel.
    gains = np.abs(sums[:, None] - sums[starts]).sum(axis=2) - _DISTORTION * squares
    gains += chance.normal(0, _CHANCE * squares, gains.shape)
    gains[starts < 0] = -np.inf
    best, choices = np.array([0] + [-np.inf] * pixels), []
    for _ in range(pixels // _FINE):
        totals = best[starts] + gains
        choices.append(totals.argmax(axis=1))
        best = totals.max(axis=1)
    cuts = [pixels]
    for choice in reversed(choices):
        cuts.append(int(starts[cuts[-1], choice[cuts[-1]]]))
    return cuts[:0:-1]


def _as_symmetric(squares: NDArray[np.bool_], icon: Image.Image) -> NDArray[np.bool_]:
    """The eye forgives a rough outline sooner than a lopsided one."""
    ink = np.asarray(icon) / 255
    for axis in (0, 1):
        if (np.abs(ink - np.flip(ink, axis)) > 0.75).mean() < 0.002:
            place = np.arange(squares.shape[axis])
            squares = squares.take(np.minimum(place, place[::-1]), axis)
    return squares


def _framed(squares: NDArray[np.bool_], size: int) -> list[str]:
    margins = [((size - side + 1) // 2, (size - side) // 2) for side in squares.shape]
    return ["".join(row) for row in np.where(np.pad(squares, margins), FILLED, EMPTY).tolist()]
