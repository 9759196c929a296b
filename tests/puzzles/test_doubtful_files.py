"""A file reads right or is refused with the cause, quickly, and keeps its credits."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.formats.word_lines import read_puzzles
from puzzles.game.registry import game_named

LAMPS, PICTURE = game_named("lamps"), game_named("picture")
CORNER = PICTURE.notation.read("3x2:2/1/1/3/1")
NON = "width 3\nheight 2\n\nrows\n3\n1\n\ncolumns\n2\n1\n1\n"
JSON = '{"rows": [[3], [1]], "columns": [[2], [1], [1]]}'
XML = """<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><author>Zoë</author><puzzle type="grid" defaultcolor="black">
<title>Corner</title><copyright>&copy; 2026</copyright>
<clues type="columns"><line><count>2</count></line><line><count>1</count></line>
<line><count>1</count></line></clues>
<clues type="rows"><line><count>3</count></line><line><count>1</count></line></clues>
</puzzle></puzzleset>"""


@pytest.mark.parametrize(
    ("slug", "text", "cause"),
    [
        ("picture", "|#|#|#|\n|-|-|-|\n|#|.|.|", "Line 2: .* a table's rule"),
        ("picture", "|x|x|x|\n|-|-|-|\n|x|-|-|", "Line 2: .* a table's rule"),
        ("lamps", "| 1 | | |\n|:--|---|---|\n| | # | |", "Line 2: .* a table's rule"),
        ("picture", "###\n#..\n---\n.#.\n###\n", "Line 3: .* a divider"),
        ("bridges", "2 . 2\n_ _ _\n1 . 1", "Line 2: .* a divider"),
        ("boxes", "about 4,,,\n2,,,\n,,6,\n", "Line 1: this may be a title or a damaged row"),
        ("boxes", "about 4 - - -\n2 - - -\n- - 6 -", "Line 1: this may be a title"),
        ("boxes", "four,,,\n2,,,\n,,6,", "Line 1: this may be a title"),
        ("boxes", "Four,,,\n2,,,\n,,6,", "Line 1: this may be a title"),
        ("boxes", '"Four",,,\n2,,,\n,,6,', "Line 1: this may be a title"),
        ("bridges", "THREE;;;\n2;;;2\n1;;;1", "Line 1: this may be a title"),
        ("boxes", "Inf,,,\n2,,,\n,,6,", "Line 1: row 1, column 1"),
        ("ladder", "goal,start\nwarm,cold", "Line 1: the start must come before the goal"),
        ("boxes", "three,2\n2,,,\n,,6,", "Line 1: this may be a title"),
        ("boxes", "3\n4\n\n4 - - -\n2 - - -\n- - 6 -\n", "Line 1: .* a size"),
        ("boxes", "1\n\n4 - - -\n2 - - -\n- - 6 -\n", "Line 1: a row on its own"),
        ("boxes", "4\n\n4 - - -\n2 - - -\n- - 6 -\n", "Line 1: the size line says 4 high"),
        ("boxes", "0,1,2,3\n4,,,\n2,,,\n,,6,", "Line 1: .* numbered"),
        ("bridges", "1,3,,,2\n2,,,,\n3,1,,,", "Line 1: .* numbered"),
        ("slide", "Hard\nlime bunk cot\n", "Line 1: this may be a heading"),
        ("slide", "hard\nlime\nbunk\ncot\n", "Line 1: this may be a heading"),
        ("slide", "Warp\nlime\nbunk\ncot\n", "Line 1: this may be a heading"),
        ("slide", "warp\nlime bunk cot\n", "Line 1: a Slide’s goal"),
        ("ladder", "From,Goal\nhead,tail\n", "Line 1: this may be a heading"),
        ("ladder", "head tail\nEasy Ones\ncold warm", "Line 2: this may be a heading"),
        ("ladder", "https://puzz.link/p?akari/3/3/jeh", "'akari/3/3/jeh' .* another game"),
        ("switch", "3x3:d4d", "'3x3:d4d' .* another game"),
        ("switch", "pzprv3\nlightup\n1\n1\n0", "'pzprv3' .* another game"),
        ("picture", "Rows\n1\n1\n\nColumns\n1\n1", "If this is a list of clues"),
        ("picture", "[[3], [1]]\n[[2], [1], [1]]", "If this is a list of clues"),
        ("picture", "2\n3\n3\n1\n\n2\n1\n1", "If this is a list of clues"),
        ("picture", JSON.replace("columns", "ver"), "If this is a list of clues"),
        ("picture", JSON.replace("[3]", "[true]"), "lists of numbers"),
        ("picture", JSON.replace("[3]", "[4]"), "row 1 needs 4 squares"),
        ("picture", JSON[:-1], "damaged"),
        ("picture", XML[:-1], "damaged"),
        ("picture", XML.replace("<count>3", '<count color="red">3'), "in colour"),
        ("picture", XML.replace('.dtd"', '.dtd" [<!ENTITY a "b">]'), "declares entities"),
        ("picture", NON + "\n##\n#.\n", "Line 13: this seems to be another board"),
        ("picture", NON + "3x2:2/1/1/3/1", "Line 12: this seems to be another board"),
        ("lamps", b"Caf\xc3\xa9 \xff\n3x3:d4d", "Byte 7 is not UTF-8"),
        ("lamps", b"Caf\xc3\xa9\nby Zo\xeb\n3x3:d4d", "Byte 12 is not UTF-8"),
    ],
)
def test_a_file_in_doubt_is_refused_with_the_cause(slug, text, cause):
    with pytest.raises(BoardError, match=cause):
        game_named(slug).formats.read(text)


@pytest.mark.parametrize(
    ("slug", "text", "line"),
    [
        ("boxes", "4,,,,\n2,,,,\n,,6,,\n", "5x3:4d2f6b"),
        ("lamps", "3×3\n...\n---\n.#.", "3x3:gBa"),
        ("lamps", "---\n-4-\n---", "3x3:d4d"),
        ("ladder", "start,end\nhead,tail\n", "head tail"),
        ("ladder", "From;To\nhead;tail\n", "head tail"),
    ],
)
def test_what_settles_the_doubt_is_read(slug, text, line):
    game = game_named(slug)
    assert game.formats.read(text) == game.formats.read(line)


def test_a_dash_within_a_puzzle_parts_no_words():
    [found] = read_puzzles("21/-/- -/-/21", tuple, "")
    assert found.board == ("21/-/-", "-/-/21")


@pytest.mark.parametrize(
    "text",
    [
        "3 2\n3\n1\n2\n1\n1\n",
        "3\n2\n3\n1\n\n2\n1\n1\n",
        JSON,
        f"[{JSON}]",
        f"; a comment\n-----\nid 12\n(1 of 3)\n{NON}",
        f"#####\n# Corner\n#####\n{NON}",
        NON.replace("rows\n3\n", "rows\n// top\n3\nnote the gap\n"),
        NON + "2026-11-02 checked\n-----\ncolor is not used\nrows are first\nsaved\n1,1\n",
    ],
)
def test_files_of_clues(text):
    assert PICTURE.formats.read(text) == [Labelled(CORNER)]


def test_a_drawing_or_an_id_above_a_non_puzzle_is_kept():
    assert PICTURE.formats.read(f"###\n#..\n\n3x2:2/1/1/3/1\n{NON}") == [Labelled(CORNER)] * 3


def test_clue_files_keep_their_credits():
    assert PICTURE.formats.read(XML) == [Labelled(CORNER, "Corner", "Zoë", "© 2026")]
    non = f'copyright "&copy; Zoë"\nlicense CC-BY-3.0\n{NON}'
    assert PICTURE.formats.read(non) == [Labelled(CORNER, licence="© Zoë; CC-BY-3.0")]


@pytest.mark.parametrize(
    ("slug", "line"),
    [
        ("picture", "3x2:2/1/1/3/1"),
        ("boxes", "4x3:4c2e6a"),
        ("switch", "10-01"),
        ("ladder", "cold warm"),
    ],
)
def test_a_licence_reads_back_from_every_format(slug, line):
    game = game_named(slug)
    licences = ["https://creativecommons.org/licenses/by/4.0/", "", '"MIT" #2, 3x3:d4d,', "© Zoë"]
    boards = [Labelled(game.notation.read(line), licence=licence) for licence in licences]
    for format in game.formats.writers:
        assert game.formats.read(game.formats.write(boards, format)) == boards


@pytest.mark.parametrize("format", PICTURE.formats.writers)
def test_generate_prints_the_licence(format):
    options = ["--game=picture", "--level=easy", "--seed=1", f"--format={format}"]
    call_command("generate", *options, stdout=(printed := StringIO()))
    [found] = PICTURE.formats.read(printed.getvalue())
    assert "Twemoji" in found.licence


@pytest.mark.parametrize(
    ("author", "encoding"),
    [("Łukasz", "cp1250"), ("Søren", "cp1252"), ("Größe", "cp1252"), ("朝の光", "shift_jis")],
)
def test_an_older_encoding_keeps_a_name(author, encoding):
    [found] = LAMPS.formats.read(f"by {author}\n1...\n.#0.\n...#\n".encode(encoding))
    assert found.author == author


@pytest.mark.parametrize(
    ("slug", "line", "count", "limit"),
    [
        ("picture", "", 500_001, "500000 lines"),
        ("boxes", "\ufdfa" * 1000, 600, "10 MB"),  # Each of these is 18 plain letters.
        ("boxes", f"50x50:{'z' * 96}d", 2001, "Line 2001: .* 5000000 squares"),
        ("picture", json.dumps({"rows": [[]] * 51, "columns": [[]]}), 1, "50×50"),
    ],
    ids=["lines", "letters", "squares", "side"],
)
def test_a_file_past_a_limit_is_refused(slug, line, count, limit):
    with pytest.raises(BoardError, match=limit):
        game_named(slug).formats.read(f"{line}\n" * count)
