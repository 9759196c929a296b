"""Simon Tatham's generators, as a source of boards and as a peer."""

import os
import subprocess

from tests import needs

PROGRAMS = {"lamps": "lightup", "boxes": "rect", "bridges": "bridges", "sudoku": "solo"}


def generate(slug, count, settings):
    """Game IDs, a line each."""
    path = os.environ["PATH"] + os.pathsep + "/usr/games"
    program = needs.program(
        f"sgt-{PROGRAMS[slug]}", install="apt-get install sgt-puzzles", path=path
    )
    return subprocess.check_output([program, "--generate", str(count), settings], text=True)
