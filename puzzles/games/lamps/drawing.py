"""A Lamps board as HTML, and what a step draws on it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.game.replies import SUPPOSED, Looks, add_look
from puzzles.game.squares import Scene, Square, draw_grid
from puzzles.games.lamps.engine.board import WALL, WHITE, Board, Position, squares_in
from puzzles.games.lamps.engine.play import Standing, assess
from puzzles.games.lamps.engine.steps import Step


def draw(board: Board, position: Position, scene: Scene) -> SafeString:
    standing = assess(board, position.lamps)
    words = _words()
    squares = [
        _white(square, position, standing, scene, words)
        if symbol == WHITE
        else _wall(square, symbol, standing, words)
        for square, symbol in enumerate(board.symbols)
    ]
    label = _(
        "Lamps board, %(rows)s rows by %(columns)s columns. "
        "Arrows move; Space cycles lamp, dot, empty."
    ) % {"rows": board.height, "columns": board.width}
    return draw_grid(squares, board.width, scene, css_class="lamps", label=label)


def looks_of(step: Step) -> Looks:
    """A what-if also draws a `ghost` of each lamp and dot in its chain."""
    looks = add_look({}, squares_in(step.causes), hint="cause")
    add_look(looks, squares_in(step.broken), hint="conflict")
    add_look(looks, squares_in(step.lamps | step.dots), hint="target")
    links = [(str(number), link.lamps, link.dots) for number, link in enumerate(step.chain, 1)]
    if step.supposed:
        links.append((SUPPOSED, step.supposed.lamps, step.supposed.dots))
    for name, lamps, dots in links:
        add_look(looks, squares_in(lamps), ghost="lamp", link=name)
        add_look(looks, squares_in(dots), ghost="dot", link=name)
    return looks


def _words() -> dict[str, str]:
    return {
        "empty": _("empty"),
        "lamp": _("lamp"),
        "dot": _("dot"),
        "lit": _("lit"),
        "dark": _("dark"),
        "clashing": _("clashing"),
        "satisfied": _("satisfied"),
        "overfull": _("overfull"),
        "wall": _("wall"),
        "numbered wall": _("wall %(number)s"),
        "supposed lamp": _("supposed lamp"),
        "supposed dot": _("supposed dot"),
    }


def _white(
    square: int, position: Position, standing: Standing, scene: Scene, words: dict[str, str]
) -> Square:
    here = 1 << square
    mark = "lamp" if position.lamps & here else "dot" if position.dots & here else "empty"
    data, said = {"mark": mark}, [mark, "lit" if standing.lit & here else "dark"]
    if standing.lit & here:
        data["lit"] = ""
    if standing.glare & here:
        data["state"] = "clashing"
        said.append("clashing")
    if ghost := scene.looks.get(square, {}).get("ghost"):
        said.append(f"supposed {ghost}")
    return Square(data, [words[word] for word in said])


def _wall(square: int, symbol: str, standing: Standing, words: dict[str, str]) -> Square:
    data = {"wall": symbol}
    said = [words["wall"] if symbol == WALL else words["numbered wall"] % {"number": symbol}]
    if square in standing.satisfied_walls or square in standing.overfull_walls:
        data["state"] = "satisfied" if square in standing.satisfied_walls else "overfull"
        said.append(words[data["state"]])
    return Square(data, said, is_button=False)
