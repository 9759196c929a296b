"""The sentence for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _

RULE_TITLES = {
    "count": _("Counting"),
    "crossing": _("Crossing"),
    "isolation": _("Isolation"),
    "what-if": _("What if"),
}

# Spelt out, so that a count is not mistaken for an island's number.
SPELT = dict(
    enumerate(
        [_("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight")], 1
    )
)

REASONS = {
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
    "blocked": _(
        "A bridge is in the way between the %(number)s in row %(row)s, column %(column)s and the "
        "%(to_number)s in row %(to_row)s, column %(to_column)s."
    ),
    "in-the-way": _("A bridge blocks the dotted link."),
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
    "upshot": _("So the %(number)s in row %(row)s, column %(column)s has to build as shown."),
    "upshot-link": _(
        "That forces a bridge from row %(row)s, column %(column)s to row %(to_row)s, column "
        "%(to_column)s."
    ),
    "upshot-closed": _(
        "That closes the link from row %(row)s, column %(column)s to row %(to_row)s, column "
        "%(to_column)s."
    ),
}
