"""A language in which all that the catalogues hold is in Greek letters. What is left was missed."""

import re
import string

from django.conf import settings
from django.utils.translation import trans_real
from django.views.i18n import JavaScriptCatalog

from puzzles.engine.budget import Budget
from tests.contract.samples import lessons_of

CODE = "qps"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK * 2)
_KEPT = re.compile(r"(%\(\w+\)[a-z]|%[a-z]|\{\w*\}|<[^>]*>|&\w+;)")
_DATE_FORMAT = re.compile(r"[ljFY]( [ljFY])+")
_NAMES = ("Lampsite", "UTC")
_WORD = re.compile("[a-z]{2,}")
# Addresses, and the names of events, such as lamps-solve.
_NO_PROSE = re.compile(rf"\S*/\S*|\b({'|'.join(settings.GAME_APPS)}|lamp|set|reminder)(-\w+)+")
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


def browser_catalogue():
    german = trans_real.DjangoTranslation("de", domain="djangojs")
    return {
        english: in_greek(text) if isinstance(text, str) else list(map(in_greek, text))
        for english, text in JavaScriptCatalog(translation=german).get_catalog().items()
    }


def words_of(sample):
    """The word games' words and clues are English in any language."""
    game = sample.game
    if not game.notation.is_typed_as_words:
        return []
    boards = [sample.board, *(board for board, _ in lessons_of(game).values())]
    answers = [(board, game.judge(board, Budget.for_request()).answer) for board in boards]
    played = [
        f"{game.notation.write(board)} {game.play.write(board, end)}" for board, end in answers
    ]
    clued = [
        str(game.report(board, Budget.for_request(), count_only=True).json.get("clues"))
        for board in boards
    ]
    return re.findall("[a-z]+", " ".join([*played, *clued]).lower())


def texts_in(page):
    """All that a player reads or hears on a parsed page."""
    for unread in page.select("script, code, var, textarea"):
        unread.extract()
    yield from page.stripped_strings
    for name in _SPOKEN:
        yield from (element[name] for element in page.select(f"[{name}]"))
    yield from (element["content"] for element in page.select(_DESCRIBING))


def unmarked(texts, names=()):
    """The texts that hold Latin words, other than these names."""
    known = {name.lower() for name in (*_NAMES, *names)}
    return sorted(
        {text for text in texts if set(_WORD.findall(_NO_PROSE.sub("", text).lower())) - known}
    )
