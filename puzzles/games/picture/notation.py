"""A Picture as one line: its clues, and what it shows."""

import re
from dataclasses import replace

from django.utils.translation import gettext

from puzzles.game.notation import IdNotation, damaged_link
from puzzles.games.picture.engine import colour_words, colours
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.formats import FORMATS, write_id
from puzzles.games.picture.icons import ICONS
from puzzles.games.picture.subjects import SUBJECTS

_ADDRESS = re.compile(r"(.*?)(?:-s([0-9]{1,6}))?(?:-c(\w*))?", re.DOTALL)
_LICENCE = {"licence": "creativecommons.org/licenses/by/4.0"}


class PictureNotation(IdNotation[Board]):
    def write(self, board: Board) -> str:
        """What it shows is a word after its ID."""
        if board.colours:
            return f"{write_id(board)} {colour_words.write(board)}"
        return write_id(board) + (f" s{board.subject}" if board.subject else "")

    def write_for_page(self, board: Board) -> str:
        return write_id(board)

    def read(self, line: str) -> Board:
        game_id, _space, icon = line.partition(" s")
        board = super().read(game_id)
        return replace(board, subject=int(icon)) if icon else board

    def canonical(self, board: Board) -> str:
        return board.canonical()

    def encode(self, board: Board) -> str:
        code = write_id(board, no_runs="0").replace(":", "-").replace("/", "_")
        shown = {"s": board.subject, "c": board.colours}
        return code + "".join(f"-{letter}{part}" for letter, part in shown.items() if part)

    def decode(self, code: str) -> Board:
        parts = _ADDRESS.fullmatch(code)
        assert parts  # Its first part takes anything.
        clues, subject, spelt = parts.groups()
        board = super().decode(clues.replace("_", "/"))
        if spelt is not None and not colours.fit(spelt, board.area):
            raise damaged_link()
        return replace(board, subject=int(subject) if subject else None, colours=spelt or "")

    def title_of(self, board: Board) -> str:
        if board.subject in SUBJECTS:
            return str(SUBJECTS[board.subject].title)
        return str(ICONS.get(board.subject or 0, ""))

    def credit_for(self, board: Board) -> str:
        if not board.subject:
            return ""
        return (
            gettext("Adapted from Twemoji by Twitter, Inc. and others, under %(licence)s")
            if board.colours
            else gettext("Adapted from Font Awesome Free by Fonticons, Inc., under %(licence)s")
        ) % _LICENCE


NOTATION = PictureNotation(FORMATS, address="[0-9]+x[0-9]+-[0-9./]*[0-9]")
