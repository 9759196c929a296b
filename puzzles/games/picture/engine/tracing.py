"""Turns artwork into a small picture, in colour and in black.

An even grid blurs whatever falls between two squares. So, as in the hinting of a font, the grid's
lines are moved a little, to where the artwork has its edges.
"""

import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from puzzles.games.picture.engine.artwork import Artwork
from puzzles.games.picture.engine.board import EMPTY, FILLED
from puzzles.games.picture.engine.colours import spell

Shades = NDArray[np.float32]  # By row, column and colour: how much of it is there.

_FINE = 6  # Pixels along a square of the even grid.
_STRIPS = np.arange(_FINE - 2, _FINE + 3)  # The pixels that a row or a column may stand for.
_DISTORTION = 0.45 * (_STRIPS - _FINE) ** 2  # What each of those costs, for a square.
_SHARPENING = 0.9
_CHANCE = 0.35  # How far luck may sway the choice of a strip, for a square.
_STRETCH = 1.12  # A shorter side grows by up to this, which leaves fewer lines blank.
_LIGHTNESS = (0.299, 0.587, 0.114)
_SPREADS = (255, 110, 70, 40, 15)  # How far from the main colour's lightness a square is filled.


class Tracer:
    def __init__(self, artwork: Artwork, size: int) -> None:
        self.artwork, self.size = artwork, size
        self._lightness = artwork.palette @ _LIGHTNESS
        self._shades: dict[tuple[int, int], Shades] = {}
        pixels = artwork.pixels
        self._mirrors = [axis for axis in (0, 1) if (pixels != np.flip(pixels, axis)).mean() < 0.04]

    def trace(self, rng: random.Random) -> NDArray[np.intp]:
        """A place in the palette for each square, a little different each time."""
        # Some leave a line or two blank: they have no full lines, and take more sweeps.
        longer = self.size - rng.choice((0, 0, 0, 1, self.size // 7))
        extent = _extent(self.artwork.pixels.shape, longer, rng)
        if extent not in self._shades:
            self._shades[extent] = _shades(self.artwork, *extent)
        shades, chance = self._shades[extent], np.random.default_rng(rng.getrandbits(64))
        if is_turned := rng.random() < 0.5:
            shades = shades.swapaxes(0, 1)
        even = range(0, shades.shape[1], _FINE)
        rows = np.add.reduceat(shades, _cut(np.add.reduceat(shades, even, axis=1), chance))
        columns = rows.swapaxes(0, 1)
        squares = np.add.reduceat(columns, _cut(columns, chance)).argmax(axis=2)
        squares = squares if is_turned else squares.T
        for axis in self._mirrors:  # The eye forgives a rough outline sooner than a lopsided one.
            place = np.arange(squares.shape[axis])
            squares = squares.take(np.minimum(place, place[::-1]), axis)
        spare = [self.size - side for side in squares.shape]
        return np.pad(squares, [((lines + 1) // 2, lines // 2) for lines in spare])

    def in_black(self, squares: NDArray[np.intp]) -> Iterator[list[str]]:
        """As `#` and `.`: the whole shape, what is near its main colour, or all but another."""
        lightness = self._lightness
        main = np.bincount(squares.ravel(), minlength=2)[1:].argmax() + 1
        apart = np.where(squares > 0, np.abs(lightness - lightness[main])[squares], np.inf)
        fills = [apart <= spread for spread in _SPREADS]
        fills += [fills[0] & (squares != one) for one in range(1, len(lightness)) if one != main]
        return map(_drawn, {filled.tobytes(): filled for filled in fills}.values())

    def in_ink(self, squares: NDArray[np.intp]) -> list[str]:
        """The darker half of the colours, as a line drawing or lettering needs."""
        middle = (self._lightness.min() + self._lightness.max()) / 2
        return _drawn(self._lightness[squares] < middle)

    def in_colour(self, squares: NDArray[np.intp]) -> str:
        used, places = np.unique(squares.ravel(), return_inverse=True)
        return spell(map(bytes, self.artwork.palette[used].tolist()), places.tolist())


def _drawn(filled: NDArray[np.bool_]) -> list[str]:
    return ["".join(row) for row in np.where(filled, FILLED, EMPTY).tolist()]


def _extent(shape: tuple[int, ...], longer: int, rng: random.Random) -> tuple[int, int]:
    """The squares that the artwork takes, down and across."""
    exact = min(shape) / max(shape) * longer * rng.uniform(1, _STRETCH)
    shorter = max(1, min(longer, int(exact + rng.random())))
    return (longer, shorter) if shape[0] >= shape[1] else (shorter, longer)


def _shades(artwork: Artwork, down: int, across: int) -> Shades:
    """Eyes, thin strokes and narrow gaps weigh more than their area, or they would be lost."""
    layers = []
    for place in range(len(artwork.palette)):
        layer = Image.fromarray((artwork.pixels == place).astype(np.uint8) * 255)
        layer = layer.resize((across * _FINE, down * _FINE), Image.Resampling.BILINEAR)
        around = np.asarray(layer.filter(ImageFilter.BoxBlur(_FINE))) / 255
        layers.append(np.asarray(layer) / 255 * (1 + _SHARPENING * (1 - around)))
    return np.stack(layers, axis=2).astype(np.float32)


def _cut(shades: Shades, chance: np.random.Generator) -> list[int]:
    """Where each strip of rows starts, so that its squares are most plainly of one colour."""
    pixels, squares, _colours = shades.shape
    sums = np.concatenate([np.zeros_like(shades[:1]), shades.cumsum(axis=0)]).transpose(2, 0, 1)
    starts = np.arange(pixels + 1)[:, None] - _STRIPS  # Of each strip that ends at each pixel.
    strips = np.ascontiguousarray(sums[:, :, None] - sums[:, starts])
    gains = strips.max(axis=0).sum(axis=2) - _DISTORTION * squares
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
