"""The backup file: gzipped JSON, one value a line.

A header comes first. Then each table is an object that names its model and fields, followed by an
array for each row. The last line counts the rows. Gzip's checksum covers every byte.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

FORMAT = "lampsite-backup"
VERSION = 1

_ROWS_AT_ONCE = 1000
_LONGEST_HEADER = 1024 * 1024


class BackupError(Exception):
    pass


class Header(NamedTuple):
    made_at: str
    first_day: str
    migrations: list[list[str]]  # the app and name of each migration that shaped the tables


class Table(NamedTuple):
    model: str
    fields: list[str]
    rows: Iterable[list[Any]]


def write(path: Path, header: Header, tables: Iterable[Table]) -> int:
    """Write a whole backup or nothing, readable by its owner only. Returns the number of rows."""
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a Lampsite backup. Choose another name.")
    count = 0
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with gzip.open(file, "wt", encoding="ascii", compresslevel=6) as lines:
                opening = {"format": FORMAT, "version": VERSION} | header._asdict()
                print(json.dumps(opening), file=lines)
                for table in tables:
                    print(json.dumps({"model": table.model, "fields": table.fields}), file=lines)
                    for row in table.rows:
                        print(json.dumps(row), file=lines)
                        count += 1
                print(json.dumps({"rows": count}), file=lines)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return count


def _may_replace(path: Path) -> bool:
    with suppress(BackupError):
        return path.is_file() and (path.stat().st_size == 0 or bool(read_header(path)))
    return False


def read_header(path: Path) -> Header:
    try:
        with gzip.open(path) as lines:
            opening = json.loads(lines.readline(_LONGEST_HEADER))
        if opening.pop("format") != FORMAT:
            raise ValueError
        if opening.pop("version") > VERSION:
            raise BackupError(f"{path} is from a later release of Lampsite. Upgrade first.")
        header = Header(**opening)
        return header._replace(
            migrations=[[str(app), str(name)] for app, name in header.migrations]
        )
    except (
        gzip.BadGzipFile,
        EOFError,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
    ):
        raise BackupError(
            f"{path} is damaged, or is not a file as `lampsite backup` writes it (gzipped JSON)."
        ) from None


def read_tables(path: Path) -> Iterator[Table]:
    """The tables in slices of bounded size. The file is known to be whole only at the end."""
    try:
        with gzip.open(path) as lines:
            next(lines)
            yield from _slices(map(json.loads, lines))
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError):
        raise BackupError(f"{path} is damaged or cut short. Use another copy.") from None


def _slices(entries: Iterator[Any]) -> Iterator[Table]:
    model, count = "", 0
    fields: list[str] = []
    rows: list[list[Any]] = []
    for entry in entries:
        if rows and (isinstance(entry, dict) or len(rows) == _ROWS_AT_ONCE):
            yield Table(model, fields, rows)
            rows = []
        if isinstance(entry, list) and len(entry) == len(fields):
            rows.append(entry)
            count += 1
        elif entry == {"rows": count} and not any(True for _ in entries):
            return
        else:
            model, fields = entry["model"], entry["fields"]
    raise EOFError
