"""An image in a few flat colours, ready to be traced."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from puzzles.games.picture.engine.colours import MOST_COLOURS

_RAREST = 0.004  # The share of the pixels below which a colour is only an edge's blur.
_ALIKE = 34  # Colours this close are one.
_BACKDROPS = np.array([(214, 236, 247), (255, 240, 205), (150, 200, 232), (44, 62, 102)])
_STANDS_OUT = 62


class Artwork(NamedTuple):
    palette: NDArray[np.int64]  # Red, green and blue. The first is the background's.
    pixels: NDArray[np.uint8]  # Places in the palette.


def flatten(image: Image.Image, backdrop: tuple[int, ...] = ()) -> Artwork:
    """What is transparent is background, and a margin of that is cut off."""
    rgba = np.asarray(image.convert("RGBA")).astype(np.int64)
    rgb, is_solid = rgba[..., :3], rgba[..., 3] >= 128
    palette = _main_colours(rgb[is_solid])
    nearest = np.linalg.norm(rgb[:, :, None] - palette, axis=3).argmin(axis=2)
    pixels = Image.fromarray(np.where(is_solid, nearest + 1, 0).astype(np.uint8))
    places = np.asarray(pixels.crop(pixels.getbbox()))
    return Artwork(np.vstack([backdrop or _backdrop(palette, places), palette]), places)


def packed(artwork: Artwork) -> Image.Image:
    image = Image.fromarray(artwork.pixels)
    image.putpalette(artwork.palette.ravel().tolist())
    return image


def unpacked(image: Image.Image) -> Artwork:
    return Artwork(np.array(image.getpalette()).reshape(-1, 3), np.asarray(image))


def _main_colours(pixels: NDArray[np.int64]) -> NDArray[np.int64]:
    bins = pixels // 16 @ (256, 16, 1)
    counts = np.bincount(bins)
    colours: list[NDArray[np.int64]] = []
    for commonest in np.argsort(-counts, kind="stable"):
        if len(colours) == MOST_COLOURS - 1 or (
            colours and counts[commonest] < _RAREST * len(pixels)
        ):
            break
        colour = np.median(pixels[bins == commonest], axis=0).astype(np.int64)
        if all(np.linalg.norm(colour - other) > _ALIKE for other in colours):
            colours.append(colour)
    return np.array(colours)


def _backdrop(palette: NDArray[np.int64], places: NDArray[np.uint8]) -> NDArray[np.int64]:
    """The first against which nearly all of the outline stands out, or else the best."""
    pixels = np.pad(places, 2)
    is_outer = np.any([np.roll(pixels, by, axis) == 0 for by in (-2, 2) for axis in (0, 1)], axis=0)
    outline = palette[pixels[is_outer & (pixels > 0)] - 1]
    lost = (np.linalg.norm(outline - _BACKDROPS[:, None], axis=2) < _STANDS_OUT).mean(axis=1)
    return np.array(_BACKDROPS[np.maximum(lost, 0.04).argmin()])
