"""The sentence for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from puzzles.game.wording import Wording

_TITLES = {
    "count": _("Counting"),
    "crossing": _("Crossing"),
    "isolation": _("Isolation"),
    "what-if": _("What if"),
}

_REASONS = {
    "full": _(
        "The %(number)s in row %(row)s, column %(column)s has all its bridges, so its links take "
        "no more."
    ),
    "one-way-one": _(
        "The %(number)s in row %(row)s, column %(column)s still needs one bridge, and only its "
        "link to the %(to_number)s in row %(to_row)s, column %(to_column)s has room."
    ),
    "one-way-two": _(
        "The %(number)s in row %(row)s, column %(column)s still needs two bridges, and only its "
        "link to the %(to_number)s in row %(to_row)s, column %(to_column)s has room."
    ),
    "all-ways": _(
        "The %(number)s in row %(row)s, column %(column)s still needs %(short)s bridges, and its "
        "neighbours can take just %(short)s, so each gets all that it can."
    ),
    "no-doubles": _(
        "The %(number)s in row %(row)s, column %(column)s needs just one more bridge, so none of "
        "its links can gain two."
    ),
    "at-least-one": _(
        "The %(number)s in row %(row)s, column %(column)s still needs %(short)s bridges, and its "
        "other neighbours can take only %(room)s, so at least one goes to the %(to_number)s in row "
        "%(to_row)s, column %(to_column)s."
    ),
    "one-each": _(
        "The %(number)s in row %(row)s, column %(column)s still needs %(short)s bridges out of a "
        "possible %(room)s, so each neighbour that could take two gets at least one."
    ),
    "crossing": _(
        "No link can cross the bridge between the %(number)s in row %(row)s, column %(column)s and "
        "the %(to_number)s in row %(to_row)s, column %(to_column)s."
    ),
    "only-way": _(
        "The link between the %(number)s in row %(row)s, column %(column)s and the %(to_number)s "
        "in row %(to_row)s, column %(to_column)s is the only way left between two parts of the "
        "board, so it needs a bridge."
    ),
    "one-closes-group": _(
        "A bridge between the %(number)s in row %(row)s, column %(column)s and the %(to_number)s "
        "in row %(to_row)s, column %(to_column)s would fill their whole group and cut it off from "
        "the rest, so that link is closed."
    ),
    "two-closes-group": _(
        "Two bridges between the %(number)s in row %(row)s, column %(column)s and the "
        "%(to_number)s in row %(to_row)s, column %(to_column)s would fill their whole group and "
        "cut it off from the rest, so that link takes one at most."
    ),
    "suppose-none": _(
        "Suppose that there were no bridge between the %(number)s in row %(row)s, column "
        "%(column)s and the %(to_number)s in row %(to_row)s, column %(to_column)s."
    ),
    "suppose-one": _(
        "Suppose that there were just one bridge between the %(number)s in row %(row)s, column "
        "%(column)s and the %(to_number)s in row %(to_row)s, column %(to_column)s."
    ),
    "suppose-two": _(
        "Suppose that there were two bridges between the %(number)s in row %(row)s, column "
        "%(column)s and the %(to_number)s in row %(to_row)s, column %(to_column)s."
    ),
    "needs-one-miscount": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs a bridge: without one, the %(at_number)s in row %(at_row)s, column %(at_column)s "
        "could not get its number."
    ),
    "needs-one-cross": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs a bridge: without one, two bridges would have to cross."
    ),
    "needs-one-cut-off": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs a bridge: without one, some islands would be cut off from the rest."
    ),
    "needs-two-miscount": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs two bridges: with just one, the %(at_number)s in row %(at_row)s, column "
        "%(at_column)s could not get its number."
    ),
    "needs-two-cross": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs two bridges: with just one, two bridges would have to cross."
    ),
    "needs-two-cut-off": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "needs two bridges: with just one, some islands would be cut off from the rest."
    ),
    "not-one-miscount": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s is "
        "closed: with a bridge there, the %(at_number)s in row %(at_row)s, column %(at_column)s "
        "could not get its number."
    ),
    "not-one-cross": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s is "
        "closed: with a bridge there, two bridges would have to cross."
    ),
    "not-one-cut-off": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s is "
        "closed: with a bridge there, some islands would be cut off from the rest."
    ),
    "not-two-miscount": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "takes one bridge at most: with two, the %(at_number)s in row %(at_row)s, column "
        "%(at_column)s could not get its number."
    ),
    "not-two-cross": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "takes one bridge at most: with two, two bridges would have to cross."
    ),
    "not-two-cut-off": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column %(to_column)s "
        "takes one bridge at most: with two, some islands would be cut off from the rest."
    ),
    "wrong-note": _(
        "The link from row %(row)s, column %(column)s to row %(to_row)s, column "
        "%(to_column)s is not closed, so take that note away before you go on."
    ),
    "wrong-bridge": _(
        "A bridge from row %(row)s, column %(column)s to row %(to_row)s, column "
        "%(to_column)s is wrong, so take it away before you go on."
    ),
    "reveal-bridge": ngettext_lazy(
        "The solver finds no step here, but the answer has a bridge from row %(row)s, column "
        "%(column)s to row %(to_row)s, column %(to_column)s.",
        "The solver finds no step here, but the answer has two bridges from row %(row)s, column "
        "%(column)s to row %(to_row)s, column %(to_column)s.",
        "count",
    ),
}

WORDING = Wording(_TITLES, _REASONS)
