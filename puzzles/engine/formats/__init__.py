"""What every game's readers share: a game says what its squares are, and gets the rest.

    READER = Reader(
        longest_side=50,
        text=Text(Legend({".": ".", "1": "1"}, blank=".", advice=…), board_of_grid, rows_of),
        puzzlink=Puzzlink(title, names, board_of_link, spell_link),
        tatham=Tatham(title, page, parameters, board_of_id, write_id),
    )

    READER.read(data, max_side)     # a list of Labelled: boards with title, author and licence
    READER.write(boards, format)    # one of READER.writers

Each format is optional, and a format of the game's own goes in `others`. `board_of_grid` takes a
Grid of the legend's symbols. `board_of_link` and `board_of_id` take a Code: its line, its checked
size and its body. `puzzlink` and `tatham` read and write the usual bodies.

Refuse with `line.error(_("row %(row)s is empty."), row=2)`, where `_` is
`puzzles.engine.board.gettext_noop`. A game whose board is a line of words uses
`puzzles.engine.words.files`. `puzzles.files` reads the site's own links.
"""

from puzzles.engine.formats.codes import Code
from puzzles.engine.formats.grids import Grid, Text
from puzzles.engine.formats.lines import Line, quoted, split_lines
from puzzles.engine.formats.puzzlink import Puzzlink
from puzzles.engine.formats.pzpr import Pzpr
from puzzles.engine.formats.reader import Reader
from puzzles.engine.formats.rows import Legend
from puzzles.engine.formats.sizes import Limits, Size
from puzzles.engine.formats.tatham import Tatham

__all__ = [
    "Code",
    "Grid",
    "Legend",
    "Limits",
    "Line",
    "Puzzlink",
    "Pzpr",
    "Reader",
    "Size",
    "Tatham",
    "Text",
    "quoted",
    "split_lines",
]
