"""Tallies as CSV that a spreadsheet opens without taking any name for a formula."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from tallies.report.period import Period

FORMULA_SIGNS = ("=", "+", "-", "@")
ROWS_AT_A_TIME = 2000


def csv_chunks(period: Period) -> Iterator[str]:
    tallies = period.tallies().order_by("day", "name").values_list("day", "name", "count")
    rows = ((day, _as_text(name), count) for day, name, count in tallies.iterator())
    yield "day,name,count\r\n"
    while batch := list(islice(rows, ROWS_AT_A_TIME)):
        chunk = io.StringIO()
        csv.writer(chunk, quoting=csv.QUOTE_NONNUMERIC).writerows(batch)
        yield chunk.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(FORMULA_SIGNS) or name[:1].isspace() else name
