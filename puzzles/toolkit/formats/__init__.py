"""What every game's readers share: a game says what its squares are, and gets the rest.

    READER = Reader(
        # Typed rows and spreadsheets. `board_of_grid` takes a Grid of the legend's symbols.
        Legend({".": ".", "-": ".", "1": "1", "2": "2"}, blank=".", advice=_("Write . or 1 or 2.")),
        board_of_grid,
        # Each `board_of_…` takes a Code: its line, its checked size and its body.
        puzzlink=Puzzlink("Hashi", ("hashi", "hashikake"), board_of_link),
        tatham=Tatham("Bridges", "bridges", parameters=r"m2", read=board_of_id),
    )

    READER.read(data, max_side)          # for Game.read_file: list[Found], titles and authors too
    READER.write(boards, write_board)    # for Game.write_file: write_board(board) gives its text

`Reader` decodes and tidies the text, takes titles and size lines, finds links in sentences, holds
to the size limit, and refuses other games' links. A format of the game's own goes in `others`.
`puzzlink` and `tatham` read and write the usual bodies, and `Code.fold` cuts them into rows.

Refuse with `line.error(_("row %(row)s is empty."), row=2)`, where `_` is
`puzzles.toolkit.errors.gettext_noop`. A game whose boards are not grids needs only `split_lines`
and `headings`. `puzzles.files` reads the site's own links and finds the game that takes a file.
"""

from puzzles.toolkit.formats.codes import Code
from puzzles.toolkit.formats.grids import Grid
from puzzles.toolkit.formats.lines import Line, quoted, split_lines
from puzzles.toolkit.formats.puzzlink import Puzzlink
from puzzles.toolkit.formats.pzpr import Pzpr
from puzzles.toolkit.formats.reader import Reader
from puzzles.toolkit.formats.rows import Legend
from puzzles.toolkit.formats.sizes import Size
from puzzles.toolkit.formats.tatham import Tatham

__all__ = [
    "Code",
    "Grid",
    "Legend",
    "Line",
    "Puzzlink",
    "Pzpr",
    "Reader",
    "Size",
    "Tatham",
    "quoted",
    "split_lines",
]
