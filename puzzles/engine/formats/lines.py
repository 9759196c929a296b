"""From bytes as people save them to clean, numbered lines."""

import re
import unicodedata
from typing import NamedTuple

from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _

MOST_BYTES = 10_000_000
MOST_LINES = 500_000

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
# With a byte-order mark that was once opened as Windows-1252, and a line end converted twice.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]|^ï»¿|\r(?=\r\n)")
_NOT_TEXT = _("This is not a text file, or it holds control codes. Save it as UTF-8 text.")
_DAMAGED = _("Byte %(place)s is not %(encoding)s like the rest. Save the file again as UTF-8 text.")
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
    # This undoes no-break spaces, full-width digits and three dots turned into an ellipsis.
    typed, plain = text.splitlines(), unicodedata.normalize("NFKC", text)
    if len(typed) > MOST_LINES or len(plain) > MOST_BYTES:
        cause = _("This is too long: the limit is %(lines)s lines or %(size)s MB.")
        raise BoardError(cause, lines=MOST_LINES, size=MOST_BYTES // 1_000_000)
    return [
        Line(number, "") if _WRAPPING.fullmatch(line) else Line(number, line, typed[number - 1])
        for number, line in enumerate(plain.splitlines(), 1)
    ]


def quoted(text: str) -> str:
    """A piece of input, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


def _decode(data: bytes) -> str:
    import chardet  # Only a file needs it, so a process that serves links never loads it.

    if data.startswith(_DOCUMENTS):
        raise BoardError(_("This is a workbook or a document. Save it as CSV or as plain text."))
    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1)["encoding"]
    if not encoding:
        raise BoardError(_NOT_TEXT)
    if not encoding.lower().startswith("utf") and _is_damaged_utf8(data):
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BoardError(_DAMAGED, place=error.start + 1, encoding=encoding.upper()) from None


def _is_damaged_utf8(data: bytes) -> bool:
    """Any bytes are text in some old encoding, so one bad byte would garble all the good ones."""
    sound = data.decode("utf-8", "ignore")
    return len(sound) - len(sound.encode("ascii", "ignore")) >= len(data) - len(sound.encode())
