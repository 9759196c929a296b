import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout.engine.pattern import Pattern
from lightsout.engine.reading import PatternError, read_pattern, read_patterns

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
    ],
)
def test_files_as_people_save_them(data):
    assert read_patterns(data) == EXPECTED


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no pattern"),
        ("10\n01\n\n10\n0x", "Line 5, cell 2: 'x' is not 0"),
        ("101-0x1-111", "Line 1, row 2, cell 2: 'x'"),
        ("My board\n10\n01", "Line 1, cell 1: 'M'"),
        ("101\n01\n111", "Line 2 has 2 cells, but the first row has 3"),
        ("\n101\n010", "Line 2: .* square, but this one has 2 rows of 3 cells"),
        ("10\n01\n10\n01", "4 rows of 2 cells. Put blank lines between patterns"),
        ("1.05,0\n0,1", "Line 1, cell 2: '.'"),
        ("1,,0\n0,,1", "Line 1, column 2 is empty"),
        (("0" * 21 + "\n") * 21, "21×21, which is too large.* 20×20"),
        (b"10\n0\xe9", "Line 2, cell 2"),
        (b"PK\x03\x04\x00\x00", "not plain text"),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(data, message):
    with pytest.raises(PatternError, match=message):
        read_patterns(data)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "empty"),
        ("10-01", "2×2, which is too small"),
        ("101-0 1-111", "Row 2, cell 2: ' '"),
        ("101--111", "Row 2 has 0 cells"),
        ("-", "2 rows of 0 cells"),
    ],
)
def test_a_bad_line_names_the_cause(line, message):
    with pytest.raises(PatternError, match=message):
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
    except PatternError:
        return
    assert patterns
    assert all(1 <= pattern.size <= 20 for pattern in patterns)
