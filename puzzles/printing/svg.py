"""A diagram as SVG, with attributes alone: neither a layout program nor our CSP takes styles."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from django.utils.safestring import SafeString, mark_safe

from puzzles.game.diagram import Circle, Diagram, Line, Rectangle, Shape, Text, Tone
from puzzles.printing.palettes import Palette

_NOT_IN_XML = re.compile("[\0-\x1f\ufffe\uffff]")


def as_svg(diagram: Diagram, palette: Palette, *, title: str, unit: str = "") -> SafeString:
    """A whole file, which can also stand in a page. Its `unit` is a pixel, or else such as mm."""
    root = Element("svg", xmlns="http://www.w3.org/2000/svg")
    _set(
        root,
        width=f"{_number(diagram.width)}{unit}",
        height=f"{_number(diagram.height)}{unit}",
        viewBox=f"0 0 {_number(diagram.width)} {_number(diagram.height)}",
        font_family="Helvetica, Arial, sans-serif",
    )
    SubElement(root, "title").text = title
    for shape in diagram.shapes:
        _add(root, shape, palette)
    return mark_safe(_NOT_IN_XML.sub(" ", tostring(root, encoding="unicode")))


def _add(parent: Element, shape: Shape, palette: Palette) -> None:
    match shape:
        case Rectangle(x, y, width, height):
            paint = _paint(shape, palette)
            _set(SubElement(parent, "rect"), x=x, y=y, width=width, height=height, **paint)
        case Circle(x, y, radius):
            _set(SubElement(parent, "circle"), cx=x, cy=y, r=radius, **_paint(shape, palette))
        case Line(x, y, to_x, to_y, stroke, tone):
            line = SubElement(parent, "line")
            _set(line, x1=x, y1=y, x2=to_x, y2=to_y, stroke=palette[tone], stroke_width=stroke)
        case Text(x, _, text, size, tone):
            element = SubElement(parent, "text")
            element.text = text
            _set(
                element,
                x=x,
                y=shape.baseline,
                fill=palette[tone],
                font_size=size,
                font_weight="bold" if shape.is_bold else "normal",
                text_anchor="middle" if shape.is_centred else "start",
            )


def _paint(shape: Rectangle | Circle, palette: Palette) -> dict[str, str | float]:
    fill = palette[shape.fill] if shape.fill else "none"
    if not shape.stroke:
        return {"fill": fill}
    return {"fill": fill, "stroke": palette[Tone.INK], "stroke_width": shape.stroke}


def _set(element: Element, **attributes: str | float) -> None:
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else _number(value))


def _number(value: float) -> str:
    return f"{round(value, 3):g}"
