"""Diagrams as the pages of a PDF, with a millimetre for each of their units."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from unicodedata import category, normalize

from fpdf import FPDF
from fpdf.drawing_primitives import DeviceCMYK, DeviceGray, DeviceRGB, convert_to_device_color
from fpdf.fonts import TTFFont

from puzzles.game.diagram import Circle, Diagram, Line, Rectangle, Shape, Text, Tone
from puzzles.printing.fonts import FONTS
from puzzles.printing.palettes import BLACK_AND_WHITE


def as_pdf(pages: Iterable[Diagram], *, title: str, language: str) -> bytearray:
    document = _Document()
    document.set_title(title)
    document.set_lang(language)
    for page in pages:
        document.add_page(format=(page.width, page.height))
        for shape in page.shapes:
            document.draw(shape)
    return document.output()


class _Document(FPDF):
    def draw(self, shape: Shape) -> None:
        match shape:
            case Rectangle(x, y, width, height, fill, stroke) if fill or stroke:
                self.rect(x, y, width, height, self._paint(fill, stroke))
            case Circle(x, y, radius, fill, stroke) if fill or stroke:
                self.circle(x, y, radius, self._paint(fill, stroke))
            case Line(x, y, to_x, to_y, stroke, tone):
                self._paint(None, stroke, tone)
                self.line(x, y, to_x, to_y)
            case Text():
                self._write(shape)

    def _paint(self, fill: Tone | None, stroke: float, outline: Tone = Tone.INK) -> str:
        if fill:
            self.set_fill_color(_colour(fill))
        if stroke:
            self.set_draw_color(_colour(outline))
            self.set_line_width(stroke)
        return "DF" if fill and stroke else "F" if fill else "D"

    def _write(self, shape: Text) -> None:
        text = "".join(one for one in normalize("NFC", shape.text) if category(one)[0] != "C")
        latin = self._font("bold" if shape.is_bold else "regular")
        runs = [
            (latin if is_latin else self._font("japanese"), "".join(run))
            for is_latin, run in groupby(text, lambda one: ord(one) in latin.cmap)
        ]
        widths = [sum(font.cw[ord(one)] for one in run) * shape.size / 1000 for font, run in runs]
        x = shape.x - (sum(widths) / 2 if shape.is_centred else 0)
        self.set_text_color(_colour(shape.tone))
        for (font, run), width in zip(runs, widths, strict=True):
            self.set_font(font.fontkey, size=shape.size * self.k)
            if shape.is_bold and font is not latin:  # The Japanese font has one weight.
                with self.local_context(text_mode="FILL_STROKE"):
                    self._paint(None, shape.size / 35, shape.tone)
                    self.text(x, shape.baseline, run)
            else:
                self.text(x, shape.baseline, run)
            x += width

    def _font(self, name: str) -> TTFFont:
        """Loaded when it is first needed, since the Japanese one is large."""
        if name not in self.fonts:
            self.add_font(name, fname=str(FONTS[name]))
        font = self.fonts[name]
        assert isinstance(font, TTFFont)
        return font


@cache
def _colour(tone: Tone) -> DeviceGray | DeviceRGB | DeviceCMYK:
    return convert_to_device_color(BLACK_AND_WHITE[tone])
