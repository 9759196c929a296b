"""Strict readers for settings in the environment. A bad value names itself and the fix."""

import difflib
import os
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TypeVar

from django.core.exceptions import ImproperlyConfigured

Value = TypeVar("Value")

_HOST = re.compile(r"\*|[a-z0-9.-]*[a-z0-9-]|\[[a-f0-9]*:[a-f0-9.:]+\]")

_PREFIX = "LAMPSITE_"
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_EARLIEST_DAY = date(2000, 1, 1)
_known_names: set[str] = set()


class BadSetting(ImproperlyConfigured):
    """Something the operator must put right, said in one line."""


def text(name: str) -> str:
    """A setting as written. An empty one counts as not set."""
    _known_names.add(name)
    return os.environ.get(name, "").strip()


def secret(name: str) -> str:
    """A setting that may instead be in the file that NAME_FILE names."""
    value, path = text(name), file(f"{name}_FILE")
    if path is None:
        return _decoded(os.fsencode(value), source=name)
    if value:
        raise BadSetting(f"{name} and {name}_FILE are both set. Keep one of them.")
    if not (stored := _decoded(path.read_bytes(), source=f"{name}_FILE")):
        raise BadSetting(f"{name}_FILE is {str(path)!r}, which is empty. Put the value in it.")
    return stored


def _decoded(content: bytes, *, source: str) -> str:
    try:
        return content.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise BadSetting(f"{source} holds bytes that are not UTF-8. Save it as UTF-8.") from None


def read(name: str, default: Value, parse: Callable[[str], Value], fix: str) -> Value:
    if not (value := text(name)):
        return default
    try:
        return parse(value)
    except (ValueError, OSError):
        raise BadSetting(f"{name} is {value!r}. Set it to {fix}.") from None


def flag(name: str, default: bool) -> bool:
    def parse(value: str) -> bool:
        if value.lower() not in _YES + _NO:
            raise ValueError
        return value.lower() in _YES

    return read(name, default, parse, "true or false")


def number(name: str, default: int, *, least: int, most: int) -> int:
    def parse(value: str) -> int:
        if not least <= int(value) <= most:
            raise ValueError
        return int(value)

    return read(name, default, parse, f"a whole number from {least} to {most}")


def day(name: str, default: date) -> date:
    def parse(value: str) -> date:
        if date.fromisoformat(value) < _EARLIEST_DAY:
            raise ValueError
        return date.fromisoformat(value)

    return read(name, default, parse, f"a date written like {default}, from {_EARLIEST_DAY} on")


def file(name: str) -> Path | None:
    def parse(value: str) -> Path | None:
        path = Path(value).expanduser().absolute()
        path.open("rb").close()
        return path

    return read(name, None, parse, "a file that this user can read")


def choice(name: str, default: str, known: list[str]) -> str:
    def parse(value: str) -> str:
        return known[known.index(value.lower())]

    return read(name, default, parse, f"one of {', '.join(known)}")


def choices(name: str, known: list[str]) -> list[str]:
    """Some of the known names, in the order given. The default is all of them."""

    def parse(value: str) -> list[str]:
        names = value.lower().replace(",", " ").split()
        if not names or not set(names) <= set(known):
            raise ValueError
        return list(dict.fromkeys(names))

    return read(name, known, parse, f"one or more of {','.join(known)}")


def words(name: str) -> frozenset[str]:
    """Words with commas or white space between, which may instead be in NAME_FILE."""
    listed = secret(name).lower().replace(",", " ").split()
    for word in listed:
        if not (word.isascii() and word.isalpha()):
            fix = "Give words of the letters a to z, with commas, spaces or line ends between."
            raise BadSetting(f"{name} holds {word[:40]!r}. {fix}")
    return frozenset(listed)


def hosts(name: str, default: list[str]) -> list[str]:
    def parse(value: str) -> list[str]:
        names = value.lower().replace(",", " ").split()
        if not names or not all(map(_HOST.fullmatch, names)):
            raise ValueError
        return names

    fix = "host names with no scheme or port, such as example.org,www.example.org"
    return read(name, default, parse, fix)


def unknown_names() -> list[str]:
    """Those of our names that are set, but that no setting has read."""
    unread = os.environ.keys() - _known_names
    return sorted(name for name in unread if name.upper().startswith(_PREFIX))


def likely_meant(name: str) -> str | None:
    containing = (known for known in sorted(_known_names) if _short(name) in _short(known))
    return next(containing, None) or _closest(name, likeness=0.5)


def refuse_misspelt_names() -> None:
    """Refuse a near miss of a name read so far. A system check names the other unknown ones."""
    for name in filter(str.isupper, unknown_names()):
        if meant := _closest(name, likeness=0.75):
            raise BadSetting(f"{name} is not a setting. Did you mean {meant}?")


def _closest(name: str, likeness: float) -> str | None:
    known = {_short(known): known for known in sorted(_known_names)}
    close = difflib.get_close_matches(_short(name), known, 1, likeness)
    return known[close[0]] if close else None


def _short(name: str) -> str:
    return name.upper().removeprefix(_PREFIX)
