"""From bytes as people save them to clean, numbered lines."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from puzzles.toolkit.errors import BoardError

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]")
# A code fence from a chat or a README, and Excel's note of its separator.
_WRAPPING = re.compile(r"\s*(```\w*|sep=.)\s*")


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> BoardError:
        return BoardError(f"Line {self.number}: {cause}")


def split_lines(data: str | bytes) -> list[Line]:
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    # This undoes no-break spaces, full-width digits and three dots turned into an ellipsis.
    lines = unicodedata.normalize("NFKC", text).splitlines()
    return [
        Line(number, "" if _WRAPPING.fullmatch(line) else line)
        for number, line in enumerate(lines, 1)
    ]


def quoted(text: str) -> str:
    """A piece of input, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


def _decode(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise BoardError("This is a workbook or a document. Save it as CSV or as plain text.")
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise BoardError(
                f"Byte {error.start + 1}: this {encoding.upper()} text is damaged or cut short."
            ) from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        line = Line(text.count("\n", 0, text.index("\0")) + 1, "")
        raise line.error("this is not a text file: it holds a NUL byte.")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the empty half of each ASCII character.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) > len(data) / 4:
            return encoding
    return None
