"""The sentence for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from puzzles.game.wording import Wording

_TITLES = {
    "count": _("Counting"),
    "only-light": _("Only light"),
    "diagonal": _("Diagonal"),
    "what-if": _("What if"),
}

_REASONS = {
    "needs-side": _(
        "The %(number)s in row %(row)s, column %(column)s has a single open side left, so its "
        "lamp goes in row %(to_row)s, column %(to_column)s."
    ),
    "needs-more-side": _(
        "The %(number)s in row %(row)s, column %(column)s has a single open side left, so its "
        "last lamp goes in row %(to_row)s, column %(to_column)s."
    ),
    "needs-sides": _(
        "The %(number)s in row %(row)s, column %(column)s needs %(sides)s lamps and has just "
        "%(sides)s open sides, so each gets a lamp."
    ),
    "needs-more-sides": _(
        "The %(number)s in row %(row)s, column %(column)s needs %(sides)s more lamps and has "
        "just %(sides)s open sides, so each gets a lamp."
    ),
    "zero-side": _(
        "The %(number)s in row %(row)s, column %(column)s allows no lamp beside it, so row "
        "%(to_row)s, column %(to_column)s gets a dot."
    ),
    "zero-sides": _(
        "The %(number)s in row %(row)s, column %(column)s allows no lamp beside it, so its "
        "%(sides)s open sides get dots."
    ),
    "has-one-side": _(
        "The %(number)s in row %(row)s, column %(column)s already has its lamp, so row "
        "%(to_row)s, column %(to_column)s gets a dot."
    ),
    "has-one-sides": _(
        "The %(number)s in row %(row)s, column %(column)s already has its lamp, so its %(sides)s "
        "open sides get dots."
    ),
    "has-several-side": _(
        "The %(number)s in row %(row)s, column %(column)s already has its %(lamps)s lamps, so "
        "row %(to_row)s, column %(to_column)s gets a dot."
    ),
    "has-several-sides": _(
        "The %(number)s in row %(row)s, column %(column)s already has its %(lamps)s lamps, so "
        "its %(sides)s open sides get dots."
    ),
    "own-lamp": _(
        "No other open square can light row %(row)s, column %(column)s, so it needs its own lamp."
    ),
    "only-light": _(
        "Row %(row)s, column %(column)s is dark, and the only open square that can light it is "
        "row %(to_row)s, column %(to_column)s, so a lamp goes there."
    ),
    "starves-number": _(
        "Row %(to_row)s, column %(to_column)s gets a dot: a lamp there would shine on two open "
        "sides of the %(number)s in row %(row)s, column %(column)s and leave it too few."
    ),
    "starves-square": _(
        "Row %(to_row)s, column %(to_column)s gets a dot: a lamp there would shine on every open "
        "square that could light row %(row)s, column %(column)s, leaving it dark."
    ),
    "lamp-dark": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, one forced step "
        "would leave no way to light row %(row)s, column %(column)s.",
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, %(steps)s forced "
        "steps would leave no way to light row %(row)s, column %(column)s.",
        "steps",
    ),
    "lamp-too-many": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, one forced step "
        "would give the %(number)s in row %(row)s, column %(column)s too many lamps.",
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, %(steps)s forced "
        "steps would give the %(number)s in row %(row)s, column %(column)s too many lamps.",
        "steps",
    ),
    "lamp-too-few": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, one forced step "
        "would leave the %(number)s in row %(row)s, column %(column)s too few open sides.",
        "Row %(to_row)s, column %(to_column)s gets a dot: with a lamp there, %(steps)s forced "
        "steps would leave the %(number)s in row %(row)s, column %(column)s too few open sides.",
        "steps",
    ),
    "no-lamp-dark": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, one forced step would "
        "leave no way to light row %(row)s, column %(column)s.",
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, %(steps)s forced steps "
        "would leave no way to light row %(row)s, column %(column)s.",
        "steps",
    ),
    "no-lamp-too-many": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, one forced step would "
        "give the %(number)s in row %(row)s, column %(column)s too many lamps.",
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, %(steps)s forced steps "
        "would give the %(number)s in row %(row)s, column %(column)s too many lamps.",
        "steps",
    ),
    "no-lamp-too-few": ngettext_lazy(
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, one forced step would "
        "leave the %(number)s in row %(row)s, column %(column)s too few open sides.",
        "Row %(to_row)s, column %(to_column)s needs a lamp: without one, %(steps)s forced steps "
        "would leave the %(number)s in row %(row)s, column %(column)s too few open sides.",
        "steps",
    ),
    "suppose-lamp": _("Suppose that there were a lamp in row %(to_row)s, column %(to_column)s."),
    "suppose-no-lamp": _(
        "Suppose that there were no lamp in row %(to_row)s, column %(to_column)s."
    ),
    "wrong-lamp": _(
        "The lamp in row %(row)s, column %(column)s is wrong, so take it away before you go on."
    ),
    "wrong-dot": _(
        "The dot in row %(row)s, column %(column)s is wrong, so take it away before you go on."
    ),
    "reveal-lamp": _(
        "The solver finds no step here, but the answer has a lamp in row %(row)s, "
        "column %(column)s."
    ),
}

WORDING = Wording(_TITLES, _REASONS)
