import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout.engine.formats import FORMATS, read_pattern, read_patterns
from lightsout.engine.pattern import Pattern
from puzzles.engine.board import BoardError, Labelled

TWO = "110\n100\n001\n\n10\n00\n"
EXPECTED = [Pattern.of(3, [0, 1, 3, 8]), Pattern.of(2, [0])]


@pytest.mark.parametrize(
    "data",
    [
        TWO,
        TWO.strip(),
        TWO.replace("\n", "\r\n"),
        TWO.replace("\n", "\r"),
        TWO.replace("\n", "\r\r\n"),
        "\n\n" + TWO.replace("\n", " \t\n  ") + "\n\x1a",
        TWO.encode("utf-8-sig"),
        TWO.encode("utf-16"),
        TWO.encode("utf-32"),
        "1 1 0\n1 0 0\n0\u00a00 1\n\n\n1 0\n0 0",
        "1,1,0\n1,0,0\n0,0,1\n,,\n1,0,\n0,0,\n",
        '"1";"1";"0"\n"1";"0";"0"\n"0";"0";"1"\n\n1\t0\n0\t0',
        "1.0,1.0,0.0\n1.0,0.0,0.0\n0.0,0.0,1.0\n\n1.00e+00 0.00e+00\n0.00e+00 0.00e+00",
        "110-100-001\n10/00\n",
        "110 100 001\n\n10,00",
        "110\n100\n001\n\n1E+00,0E+00\n0E+00,0E+00",
        "Für März\n3 3\n110\n100\n001\n\nNo. 2\n\n2x2\n\n10\n00".encode("cp1252"),
        "3\n110 100 001\n\n2;2;\n1;0;\n0;0;",
        f"```text\n{TWO}```\n",
        "sep=;\n1;1;0\n1;0;0\n0;0;1\n;;\n1;0;\n0;0;",
        TWO.encode("utf-16-le"),
    ],
)
def test_files_as_people_save_them(data):
    assert read_patterns(data) == EXPECTED


def test_rows_on_one_line():
    line, checks = "10101 01010 10101 01010 10101", Pattern.of(5, range(0, 25, 2))
    assert read_patterns(line) == [checks]
    assert read_patterns(f"{line}\n{line}") == [checks, checks]


def test_rows_with_their_cells_in_groups_stay_rows():
    assert read_patterns("111 111 111\n" * 9) == [Pattern.full(9)]


@pytest.mark.parametrize(("size", "line"), [(10, "10"), (10, "10 10"), (11, "11,11\n")])
def test_a_size_line_of_ones_and_zeros(size, line):
    assert read_patterns(f"{line}\n" + ("1" * size + "\n") * size) == [Pattern.full(size)]


def test_a_top_row_that_looks_like_a_size():
    assert read_patterns("11\n11\n\n" + "11 11\n" * 4) == [Pattern.full(2), Pattern.full(4)]


@pytest.mark.parametrize("title", ["", "The cross", "10", "3 3", "010-111-010"])
def test_titles_and_authors_read_back(title):
    patterns = [Labelled(EXPECTED[0], title, "Zoë"), Labelled(EXPECTED[1])]
    assert FORMATS.read(FORMATS.write(patterns, "text")) == patterns


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "No board was found. Write 0"),
        ("10\n01\n\n10\n0x", "Line 5: row 2, column 2: 'x' is not a square"),
        ("101-0x1-111", "Line 1: row 2, column 2: 'x'"),
        ("lO10\n0110\n0000\n0000", "Line 1: row 1, column 1: 'l'"),
        ("10\n01\nTuesday\n10\n01", "Line 3: these words are among"),
        ("3 3\n10\n01", "Line 1: the size line says 3 high and 3 wide, but .* 2 high"),
        ("2x3\n10\n01", "Line 1: the size line says 2 high and 3 wide"),
        ("10\n01\n\n5", "Line 4: this gives a size, but no board"),
        ("1 1\n1", "Line 2: row 2 has 1 squares, expected 2"),
        ("101 01 111", "Line 1: row 2 has 2 squares"),
        ("10 01\n10 01\n10 01", "3 high and 4 wide"),
        ("10,,01", "Line 1: row 1, column 1: '10'"),
        ("101\n01\n111", "Line 2: row 2 has 2 squares, expected 3"),
        ("\n101\n010", "Line 2: .* square, but this one is 2 high and 3 wide"),
        ("10\n01\n10\n01", "4 high and 2 wide. Put blank lines between patterns"),
        ("1.05,0\n0,1", "Line 1: row 1, column 1: '1.05'"),
        ("1,,0\n0,,1", "row 1, column 2: this cell is empty"),
        (("0" * 21 + "\n") * 21, "21 is too large.* 20×20"),
        (b"10\n0\xe9", "Line 2: row 2, column 2"),
        (b"PK\x03\x04\x00\x00", "Save it as CSV"),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(data, message):
    with pytest.raises(BoardError, match=message):
        read_patterns(data)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "empty"),
        ("10-01", "2×2, which is too small"),
        ("101-0 1-111", "Row 2, column 2: ' '"),
        ("101--111", "Row 2 has 0 squares"),
        ("-", "2 high and 0 wide"),
    ],
)
def test_a_bad_line_names_the_cause(line, message):
    with pytest.raises(BoardError, match=message):
        read_pattern(line, range(3, 13))


@given(st.integers(1, 20), st.randoms(use_true_random=False))
def test_round_trip(size, rng):
    pattern = Pattern(size, rng.getrandbits(size * size))
    assert read_pattern(str(pattern)) == pattern
    assert read_patterns("\n".join(pattern.rows)) == [pattern]


@given(st.binary() | st.text('01-/,; \t\r\n"x'))
def test_any_input_is_read_or_refused(data):
    try:
        patterns = read_patterns(data)
    except BoardError:
        return
    assert patterns
    assert all(1 <= pattern.size <= 20 for pattern in patterns)


@pytest.mark.django_db
def test_the_solver_page_reads_the_same_forms(client):
    typed = "```\r\nCorner and centre\r\n5x5\r\n11000 10100 01110 00100 00000\r\n```"
    assert "has 2 presses" in client.post("/switch/solver/", {"pattern": typed}, follow=True).text
