"""What the word games share: the site's vocabulary."""

from functools import cache

from django.conf import settings
from django.utils.translation import gettext as _

from puzzles.engine.words.vocabulary import Vocabulary

REST_DAYS = 30  # before a daily's words come back

_vocabulary = cache(Vocabulary)


def site_vocabulary() -> Vocabulary:
    return _vocabulary(settings.LAMPSITE_AVOID_WORDS)


def not_offered(word: str) -> str:
    return _("This puzzle holds “%(word)s”, a word that the site avoids.") % {"word": word}
