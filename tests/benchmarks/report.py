"""What a benchmark reports, and how it is printed."""

from typing import NamedTuple


class Row(NamedTuple):
    work: str
    figure: str
    target: str
    met: bool | None  # None: there is no target, or the row could not be measured here


def table_line(*cells):
    """One line of a Markdown table, so that a run can be pasted into the docs."""
    return f"| {' | '.join(cells)} |"


def format_row(row):
    verdict = "" if row.met is None else "met" if row.met else "MISSED"
    return table_line(row.work, row.figure, row.target, verdict)
