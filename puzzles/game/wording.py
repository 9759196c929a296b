"""A logic game's sentences, found by the names of its rules and the codes of its reasons."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from puzzles.engine.reasons import Count, Reason

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_SPELT = (_("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"))


class Wording(NamedTuple):
    titles: Mapping[str, "StrOrPromise"]  # Of the rules, from the easiest.
    reasons: Mapping[str, "StrOrPromise"]  # They name rows and columns, for ears and terminals.
    # For eyes, by the same codes: each points at what is outlined, as in "this 2".
    pointing: Mapping[str, "StrOrPromise"] = {}
    # By rule: what to look for in the outlined place, without the move.
    nudges: Mapping[str, "StrOrPromise"] = {}

    def say(self, reason: Reason, prefix: str = "") -> str:
        parts = {
            name: _SPELT[part - 1] if isinstance(part, Count) and 0 < part <= len(_SPELT) else part
            for name, part in reason.parts.items()
        }
        return self.reasons[prefix + reason.code] % parts
