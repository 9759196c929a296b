"""A folder with one backup for each of the latest days."""

from pathlib import Path

from lampsite.core import clock

_DATED = "lampsite-????-??-??.jsonl.gz".replace("?", "[0-9]")


def todays_file(folder: Path) -> Path:
    return folder / f"lampsite-{clock.today()}.jsonl.gz"


def prune(newest: Path, keep: int) -> None:
    """Leave this backup and the latest others, `keep` in all. Files of other names are not ours."""
    others = sorted(set(newest.parent.glob(_DATED)) - {newest}, reverse=True)
    drafts = newest.parent.glob(f".{_DATED}.*")  # A backup that is killed leaves one.
    for file in [*others[keep - 1 :], *drafts]:
        file.unlink(missing_ok=True)
