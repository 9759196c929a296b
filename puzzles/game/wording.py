"""A logic game's sentences, found by the names of its rules and the codes of its reasons."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from puzzles.engine.deduction.steps import Step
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
    # The titles of patterns. Each also has its own `pointing` sentence and its own nudge.
    patterns: Mapping[str, "StrOrPromise"] = {}

    def say(self, reason: Reason, prefix: str = "") -> str:
        return self.reasons[prefix + reason.code] % _parts(reason)

    def point(self, reason: Reason, code: str = "") -> str:
        return self.pointing.get(code or reason.code, "") % _parts(reason)

    def title_of(self, step: Step[Any]) -> str:
        return str(self.patterns[step.pattern] if step.pattern else self.titles[step.rule])

    def hardest(self, steps: Iterable[Step[Any]]) -> Step[Any]:
        return max(steps, key=lambda step: list(self.titles).index(step.rule))


def _parts(reason: Reason) -> dict[str, object]:
    return {
        name: _SPELT[part - 1] if isinstance(part, Count) and 0 < part <= len(_SPELT) else part
        for name, part in reason.parts.items()
    }
