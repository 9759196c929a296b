"""Traces an editor's image, such as a club's crest, into boards to choose from."""

import random
import warnings
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.artwork import Artwork, flatten
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.generator import is_worth_solving
from puzzles.games.picture.engine.rules import LineRules
from puzzles.games.picture.engine.tracing import Tracer

MOST_PIXELS = 25_000_000
_SIZES = (10, 12, 15, 20)
_TRACINGS, _KEPT = 8, 3  # At each size.
_WORKING_SIZE = (160, 160)
_LIKE_THE_PAPER = 40


def candidates(data: bytes) -> list[Board]:
    """The same for the same file. Those that sweeps cannot finish are offered last, to mend."""
    artwork, rng, boards = _artwork(_opened(data)), random.Random(0), []
    for size in _SIZES:
        tracer, traced = Tracer(artwork, size), list[Board]()
        for _ in range(_TRACINGS):
            squares = tracer.trace(rng)
            for picture in (*tracer.in_black(squares), tracer.in_ink(squares)):
                board = replace(Board.of_picture(picture), colours=tracer.in_colour(squares))
                if any(board.rows) and board not in traced:
                    traced.append(board)
        boards += sorted(traced, key=_faults)[:_KEPT]
    if not boards:
        raise BoardError("This image has nothing bold enough to trace.")
    return sorted(boards, key=_faults)


def _faults(board: Board) -> tuple[bool, bool]:
    stalls = LineRules(board, Budget.for_command()).sweep().sweeps is None
    return stalls, not is_worth_solving(board)


def _opened(data: bytes) -> Image.Image:
    """Small, upright and in RGBA. Its size is refused from its header, before it is unpacked."""
    too_large = BoardError(f"An image may have up to {MOST_PIXELS // 1_000_000} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        image.draft(None, _WORKING_SIZE)
        if image.mode.startswith("I"):  # Converting 16 bits of grey would clip them, not scale.
            image = image.point(lambda grey: grey / 256)
        image = image.convert("RGBA")
        image.thumbnail(_WORKING_SIZE)
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except BoardError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise BoardError("This is not a PNG or JPEG image, or it is damaged.") from None


def _artwork(image: Image.Image) -> Artwork:
    """Where nothing is transparent, the colour of most of the border is the background."""
    rgba, paper = np.array(image), tuple[int, ...]()
    if rgba[..., 3].min() >= 128:
        border = np.concatenate([rgba[0], rgba[-1], rgba[:, 0], rgba[:, -1]])[:, :3]
        median = np.median(border, axis=0)
        if (np.linalg.norm(border - median, axis=1) < _LIKE_THE_PAPER).mean() > 0.5:
            paper = tuple(map(int, median))
            rgba[np.linalg.norm(rgba[..., :3] - median, axis=2) < _LIKE_THE_PAPER] = 0
    if rgba[..., 3].max() < 128:
        raise BoardError("This image is blank: it has nothing to trace.")
    return flatten(Image.fromarray(rgba), paper)
