"""Text and diagrams, each under the last. Lengths are millimetres."""

from collections.abc import Sequence

from puzzles.game.diagram import Diagram, Shape, Text, moved
from puzzles.printing.wrapping import wrap

_LEADING = 1.3


class Column:
    def __init__(self, width: float) -> None:
        self.width = width
        self.bottom = 0.0
        self.shapes: list[Shape] = []

    def write(self, paragraphs: Sequence[str], size: float, *, is_bold: bool = False) -> None:
        for line in (line for text in paragraphs for line in wrap(text, self.width / size)):
            middle = self.bottom + size * _LEADING / 2
            self.shapes.append(Text(0, middle, line, size, is_bold=is_bold, is_centred=False))
            self.bottom += size * _LEADING

    def draw(self, diagram: Diagram, scale: float = 1, gap: float = 0) -> None:
        self.shapes += moved(diagram.shapes, 0, self.bottom + gap, scale)
        self.bottom += diagram.height * scale + 2 * gap

    @property
    def diagram(self) -> Diagram:
        return Diagram(self.width, self.bottom, self.shapes)
