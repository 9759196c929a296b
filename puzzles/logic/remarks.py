"""What several logic games say alike."""

from collections.abc import Sequence

from django.utils.translation import ngettext


def with_more_clashes(named: Sequence[str], clashes: int) -> str:
    """The sentences about some of the clashes, and a count of the rest."""
    if rest := clashes - len(named):
        more = ngettext("There is %(count)s more clash.", "There are %(count)s more clashes.", rest)
        named = [*named, more % {"count": rest}]
    return " ".join(named)
