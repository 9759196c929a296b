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

_DOTS = _("This %(number)s has all its lamps, so whatever is outlined gets a dot.")
_LAMPS = _("This %(number)s needs every open side that it has left, so each gets a lamp.")
_LAST_SIDE = _("This %(number)s has a single open side left, so a lamp goes there.")
_ZERO = _("This 0 allows no lamp beside it, so whatever is outlined gets a dot.")
_POINTING = {
    **dict.fromkeys(["needs-side", "needs-more-side"], _LAST_SIDE),
    **dict.fromkeys(["needs-sides", "needs-more-sides"], _LAMPS),
    **dict.fromkeys(["zero-side", "zero-sides"], _ZERO),
    **dict.fromkeys(
        ["has-one-side", "has-one-sides", "has-several-side", "has-several-sides"], _DOTS
    ),
    "own-lamp": _("Nothing else can light the outlined square, so it needs its own lamp."),
    "only-light": _(
        "Only the outlined square can still light the dashed one, so a lamp goes there."
    ),
    "starves-number": _(
        "A lamp on the outlined square would shine on two sides of this %(number)s and leave it "
        "too few, so it gets a dot."
    ),
    "starves-square": _(
        "A lamp on the outlined square would shine on all that could light the dashed dot, and "
        "leave that dark. So it gets a dot."
    ),
    "suppose-lamp": _("Suppose that there were a lamp on the outlined square."),
    "suppose-no-lamp": _("Suppose that there were no lamp on the outlined square."),
    "lamp-dark": _("Now nothing can light the red square. So the outlined square gets a dot."),
    "lamp-too-many": _(
        "Now the red %(number)s has too many lamps. So the outlined square gets a dot."
    ),
    "lamp-too-few": _(
        "Now the red %(number)s has too few open sides. So the outlined square gets a dot."
    ),
    "no-lamp-dark": _("Now nothing can light the red square. So the outlined square needs a lamp."),
    "no-lamp-too-many": _(
        "Now the red %(number)s has too many lamps. So the outlined square needs a lamp."
    ),
    "no-lamp-too-few": _(
        "Now the red %(number)s has too few open sides. So the outlined square needs a lamp."
    ),
    "three-corners": _(
        "A lamp at a corner of a 3 would shine on two of its four sides, so this corner gets a dot."
    ),
    "edge-two": _(
        "This 2 has three sides. A lamp at a corner between two of them would take both, so this "
        "corner gets a dot."
    ),
    **dict.fromkeys(
        ["one-three-lamp", "pair-lamp"],
        _(
            "These numbers share two sides, and one of them allows only a single lamp there. So "
            "the other needs its outlined side."
        ),
    ),
    **dict.fromkeys(
        ["one-three-dot", "pair-dot"],
        _(
            "These numbers share two sides, and one of them needs a lamp there. That is the "
            "other’s "
            "last, so its outlined side gets a dot."
        ),
    ),
}

_PAIRS = ("one-three-lamp", "one-three-dot", "pair-lamp", "pair-dot")
_NUDGES = {
    "count": _("Count a number’s lamps and its open sides in the tinted block."),
    "only-light": _("A dark square in the tinted block has just one way left to be lit."),
    "diagonal": _(
        "Some lamp would take too much from a number or a dot in the tinted block. Try the corners."
    ),
    "what-if": _("Try a lamp, or no lamp, in the tinted block. One choice soon fails."),
    "three-corners": _("What would a lamp at a corner of the tinted 3 leave it?"),
    "edge-two": _("The tinted 2 has three sides. What would a lamp at a corner leave it?"),
    **dict.fromkeys(
        _PAIRS, _("Two numbers here touch at a corner. How many lamps can their shared sides hold?")
    ),
}

_PATTERNS = {
    "three-corners": _("A 3’s corners"),
    "edge-two": _("A 2 at an edge"),
    **dict.fromkeys(_PAIRS[:2], _("A 1 and a 3")),
    **dict.fromkeys(_PAIRS[2:], _("A corner pair")),
}

WORDING = Wording(_TITLES, _REASONS, _POINTING, _NUDGES, _PATTERNS)
