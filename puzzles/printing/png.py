"""A diagram as PNG, with a pixel for each of its units."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from puzzles.game.diagram import Circle, Diagram, Line, Rectangle, Shape, Text, Tone, moved
from puzzles.printing.fonts import FONTS
from puzzles.printing.palettes import BACKDROP, COLOUR

_OVERSAMPLING = 2  # Pillow smooths the edges of text alone.


def as_png(diagram: Diagram) -> bytes:
    size = round(diagram.width) * _OVERSAMPLING, round(diagram.height) * _OVERSAMPLING
    image = Image.new("RGB", size, BACKDROP)
    pen = ImageDraw.Draw(image)
    for shape in moved(diagram.shapes, 0, 0, _OVERSAMPLING):
        _draw(pen, shape)
    file = BytesIO()
    image.reduce(_OVERSAMPLING).save(file, "PNG")
    return file.getvalue()


def _draw(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    if isinstance(shape, Text):
        anchor = "ms" if shape.is_centred else "ls"
        # Pillow's own font has one weight.
        weight = round(shape.size / 40) if shape.is_bold else 0
        font, at = _font(max(1, round(shape.size)), shape.text.isascii()), (shape.x, shape.baseline)
        pen.text(at, shape.text, COLOUR[shape.tone], font, anchor, stroke_width=weight)
        return
    stroke = max(1, round(shape.stroke)) if shape.stroke else 0
    match shape:
        case Line(x, y, to_x, to_y, _, tone):
            pen.line((x, y, to_x, to_y), COLOUR[tone], stroke)
            return
        case Rectangle(x, y, width, height):
            draw, corners = pen.rectangle, (x, y, x + width, y + height)
        case Circle(x, y, radius):
            draw, corners = pen.ellipse, (x - radius, y - radius, x + radius, y + radius)
    # Pillow's outline lies inside its box, where SVG's lies astride it.
    left, top, right, bottom = corners
    box = left - stroke / 2, top - stroke / 2, right + stroke / 2, bottom + stroke / 2
    draw(box, COLOUR[shape.fill] if shape.fill else None, COLOUR[Tone.INK], stroke)


@lru_cache(maxsize=16)
def _font(size: int, is_ascii: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if is_ascii:
        return ImageFont.load_default(size)
    return ImageFont.truetype(str(FONTS["japanese"]), size)  # It has accented letters too.
