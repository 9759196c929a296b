"""How squares look beyond their marks and light: clashes, faded walls and a hint's outlines.

A look is a square's `data-` attributes, which the page copies and the style sheet draws:
`state` (clashing, overfull, satisfied), `hint` (target, cause, conflict, mistake), and for a
what-if, `ghost` (a supposed lamp or dot) and `link` (its number in the chain).
"""

from puzzles.games.lamps.engine.board import Square, Squares, squares_in
from puzzles.games.lamps.engine.play import Standing
from puzzles.games.lamps.engine.steps import Step

Looks = dict[Square, dict[str, str]]

SUPPOSED = "?"


def standing_looks(standing: Standing) -> Looks:
    looks = {wall: {"state": "satisfied"} for wall in standing.satisfied_walls}
    for wall in standing.overfull_walls:
        looks[wall] = {"state": "overfull"}
    return add_look(looks, standing.glare, state="clashing")


def add_look(looks: Looks, squares: Squares, **look: str) -> Looks:
    for square in squares_in(squares):
        looks[square] = looks.get(square, {}) | look
    return looks


def add_step(looks: Looks, step: Step) -> Looks:
    add_look(looks, step.causes, hint="cause")
    add_look(looks, step.broken, hint="conflict")
    add_look(looks, step.lamps | step.dots, hint="target")
    links = [(str(number), link.lamps, link.dots) for number, link in enumerate(step.chain, 1)]
    if step.supposed:
        links.append((SUPPOSED, step.supposed.lamps, step.supposed.dots))
    for name, lamps, dots in links:
        add_look(looks, lamps, ghost="lamp", link=name)
        add_look(looks, dots, ghost="dot", link=name)
    return looks
