"""The names under which release 1.0 documented the Lamps engine, such as puzzles.engine.formats."""

import sys
from importlib import import_module

__path__: list[str] = []  # Only a package can be imported from.

_DOCUMENTED = (
    "analysis",
    "board",
    "counting",
    "formats",
    "generator",
    "levels",
    "reasoning",
    "steps",
)
_modules = {name: import_module(f"puzzles.games.lamps.engine.{name}") for name in _DOCUMENTED}
_modules["budget"] = import_module("puzzles.toolkit.budget")

globals().update(_modules)
sys.modules.update({f"{__name__}.{name}": module for name, module in _modules.items()})
