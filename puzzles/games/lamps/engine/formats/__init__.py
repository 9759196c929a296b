"""Boards as text, puzz.link links, pzprv3 files and Tatham IDs: one reader, four writers."""

from puzzles.games.lamps.engine.formats.reading import read_boards
from puzzles.games.lamps.engine.formats.sources import read_source
from puzzles.games.lamps.engine.formats.writing import FORMATS, write_board, write_boards

__all__ = ["FORMATS", "read_boards", "read_source", "write_board", "write_boards"]
