"""A language in which all that the catalogues hold is in Greek letters. What is left was missed."""

import re
import string

from django.utils.translation import trans_real

CODE = "qps"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK * 2)
_KEPT = re.compile(r"(%\(\w+\)[a-z]|%[a-z]|\{\w*\}|<[^>]*>|&\w+;)")
_DATE_FORMAT = re.compile(r"[ljFY]( [ljFY])+")
_SPOKEN = ("alt", "aria-label", "aria-description", "aria-roledescription", "placeholder", "title")
_DESCRIBING = 'meta[name="description"], meta[property$="title"], meta[property$="description"]'


def in_greek(text):
    pieces = _KEPT.split(text)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def translation():
    """Made from German's catalogue, so text that makemessages cannot see stays English too."""
    pseudo = trans_real.DjangoTranslation("de")
    for catalogue in pseudo._catalog._catalogs:
        for key, text in catalogue.items():
            if not (isinstance(key, str) and _DATE_FORMAT.fullmatch(key)):
                catalogue[key] = in_greek(text)
    pseudo.to_language = lambda: CODE
    return pseudo


def texts_in(page):
    """All that a player reads or hears on a parsed page."""
    for unread in page.select("script, code, var, textarea, noscript link, [lang=en]"):
        unread.extract()
    yield from page.stripped_strings
    for name in _SPOKEN:
        yield from (element[name] for element in page.select(f"[{name}]"))
    yield from (element["content"] for element in page.select(_DESCRIBING))


def unmarked(texts, names=()):
    """The texts that hold Latin words, other than these names."""
    known = {name.lower() for name in names}
    words = re.compile(r"[A-Za-z]{2,}")
    return sorted({text for text in texts if set(words.findall(text.lower())) - known})
