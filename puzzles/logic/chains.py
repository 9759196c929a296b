"""What every step that strikes out options draws on its squares."""

from typing import Any

from puzzles.engine.deduction.solver import Step
from puzzles.game.replies import SUPPOSED, Looks, add_look


def looks_of_chain(step: Step[Any]) -> Looks:
    """Causes are outlined, and each step of the chain is numbered at a cause of its own."""
    looks: Looks = {}
    for part in step.parts:
        add_look(looks, part.causes, hint="cause")
    numbered = [(SUPPOSED, step.supposed)] if step.supposed else []
    if len(step.chain) > 1 or not step.summary:
        numbered += [(str(number), link) for number, link in enumerate(step.chain, 1)]
    for name, link in numbered:
        free = [square for square in link.causes if "link" not in looks[square]]
        add_look(looks, free[:1], link=name)
    return add_look(looks, (s for part in step.parts for s in part.broken), hint="conflict")
