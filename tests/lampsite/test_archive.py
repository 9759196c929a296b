"""The backup file: it reads back exactly, or is refused."""

import gzip

import pytest

from lampsite.operations.backup import archive
from lampsite.operations.backup.archive import BackupError, Header, Table

HEADER = Header("2026-11-02T12:00:00+00:00", "2026-10-24", [["puzzles", "0001_initial"]])
ROWS = [[1, "two\nlines\u2028é", None], [2, {"rows": 1}, 2**40]]


def read(path):
    header = archive.read_header(path)
    return header, [(table.model, row) for table in archive.read_tables(path) for row in table.rows]


@pytest.fixture
def file(tmp_path):
    tables = [Table("a.empty", ["id"], []), Table("a.full", ["id", "note", "count"], ROWS)]
    assert archive.write(tmp_path / "backup", HEADER, tables) == 2
    return tmp_path / "backup"


def test_it_reads_back_exactly(file):
    assert read(file) == (HEADER, [("a.full", row) for row in ROWS])


def test_a_long_table_comes_back_whole_in_slices(file):
    rows = [[number] for number in range(2500)]
    archive.write(file, HEADER, [Table("a.long", ["id"], rows)])
    assert [len(table.rows) for table in archive.read_tables(file)] == [1000, 1000, 500]
    assert [row for _, row in read(file)[1]] == rows


def test_a_file_cut_short_anywhere_is_refused(file):
    whole = file.read_bytes()
    for length in range(len(whole)):
        file.write_bytes(whole[:length])
        with pytest.raises(BackupError):
            read(file)


def test_no_damaged_byte_is_misread(file):
    whole, truth = file.read_bytes(), read(file)
    refusals = 0
    for place, byte in enumerate(whole):
        file.write_bytes(whole[:place] + bytes([byte ^ 0x10]) + whole[place + 1 :])
        try:
            assert read(file) == truth  # Gzip's own header has a few bytes that carry nothing.
        except BackupError:
            refusals += 1
    assert refusals > len(whole) - 20


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: lines[:-1],
        lambda lines: lines[:-2] + lines[-1:],
        lambda lines: lines + lines,
        lambda lines: [lines[0], b"[1]", *lines[1:]],
        lambda lines: [b"null"],
        lambda lines: [b'{"format": "lampsite-backup", "version": "one"}'],
        lambda lines: [b"\xff\xfe"],
    ],
)
def test_sound_gzip_with_the_wrong_content_is_refused(file, edit):
    file.write_bytes(
        gzip.compress(b"\n".join(edit(gzip.decompress(file.read_bytes()).splitlines())))
    )
    with pytest.raises(BackupError, match="damaged"):
        read(file)


def test_a_later_format_asks_for_an_upgrade(file, monkeypatch):
    monkeypatch.setattr(archive, "VERSION", 0)
    with pytest.raises(BackupError, match="Upgrade first"):
        read(file)


def test_a_backup_that_fails_leaves_the_last_one_as_it_was(file):
    def rows_until_the_disk_fills():
        yield [1]
        raise OSError("full")

    before = file.read_bytes()
    with pytest.raises(OSError, match="full"):
        archive.write(file, HEADER, [Table("a.full", ["id"], rows_until_the_disk_fills())])
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)
