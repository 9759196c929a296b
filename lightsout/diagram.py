from math import cos, sin, tau

from lightsout.engine.play import Round
from puzzles.game.diagram import THIN, Circle, Diagram, Line, Shape, Tone, in_square, tile

_RAYS = [(cos(eighth * tau / 8), sin(eighth * tau / 8)) for eighth in range(8)]
_ON: tuple[Shape, ...] = (
    tile(Tone.LIGHT, 0.9, THIN),
    Circle(0, 0, 0.14, Tone.PAPER, THIN),
    *(Line(0.22 * x, 0.22 * y, 0.32 * x, 0.32 * y) for x, y in _RAYS),
)
_OFF: tuple[Shape, ...] = (tile(Tone.INK, 0.9, THIN),)
_PRESS = Circle(0, 0, 0.2, Tone.PAPER, THIN)


def draw(position: Round) -> Diagram:
    size = position.start.size
    shapes: list[Shape] = []
    for cell in range(size * size):
        shapes += in_square(cell, size, *(_ON if cell in position.lights else _OFF))
        if cell in position.pressed:
            shapes += in_square(cell, size, _PRESS)
    return Diagram(size, size, shapes)
