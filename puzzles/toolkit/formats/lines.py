"""From bytes as people save them to clean, numbered lines."""

import re
import unicodedata
from typing import NamedTuple

from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# By chardet, in a small file: DOS's closing Ctrl+Z, and no-break spaces in UTF-16.
_TAKEN_FOR_BINARY = re.compile(rb"\x1a|(?<=\0)\xa0")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
# With a byte-order mark that was once opened as Windows-1252, and a line end converted twice.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]|^ï»¿|\r(?=\r\n)")
# A code fence from a chat or a README, and Excel's note of its separator.
_WRAPPING = re.compile(r'\s*((```+|~~~+) ?\w*|"?sep=."?[,;]*)\s*')


class Line(NamedTuple):
    number: int
    text: str
    typed: str = ""  # before its characters were made plain, for a title

    def error(self, cause: str, /, **parts: object) -> BoardError:
        return BoardError(cause, **parts).on_line(self.number)


def split_lines(data: str | bytes) -> list[Line]:
    """Every line, with fences and `sep=` notes left blank."""
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    if "\0" in text:
        line = Line(text.count("\n", 0, text.index("\0")) + 1, "")
        raise line.error(_("this is not a text file: it holds a NUL byte. Save it as UTF-8 text."))
    typed = text.splitlines()
    # This undoes no-break spaces, full-width digits and three dots turned into an ellipsis.
    plain = (unicodedata.normalize("NFKC", line) for line in typed)
    return [
        Line(number, "") if _WRAPPING.fullmatch(line) else Line(number, line, typed[number - 1])
        for number, line in enumerate(plain, 1)
    ]


def quoted(text: str) -> str:
    """A piece of input, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


def _decode(data: bytes) -> str:
    import chardet  # Only a file needs it, so a process that serves links never loads it.

    if data.startswith(_DOCUMENTS):
        raise BoardError(_("This is a workbook or a document. Save it as CSV or as plain text."))
    sample = _TAKEN_FOR_BINARY.sub(b" ", data)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors="replace")
