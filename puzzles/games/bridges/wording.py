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

_BREAKS = {
    "miscount": _(
        "Now the red %(at_number)s cannot get its number. So the shaded link must be as shown."
    ),
    "cross": _("Now two bridges would cross. So the shaded link must be as shown."),
    "cut-off": _("Now the red islands are cut off. So the shaded link must be as shown."),
}
_POINTING = {
    "full": _("This %(number)s then has all its bridges, so its dotted links take no more."),
    "one-way-one": _("This %(number)s still needs one bridge, and only the shaded link has room."),
    "one-way-two": _("This %(number)s still needs two bridges, and only the shaded link has room."),
    "all-ways": _(
        "This %(number)s still needs %(short)s bridges, and its neighbours can take just "
        "%(short)s, so each gets all that it can."
    ),
    "no-doubles": _(
        "This %(number)s needs just one more bridge, so none of its links can gain two."
    ),
    "at-least-one": _(
        "This %(number)s still needs %(short)s bridges, and its other links can take only "
        "%(room)s, so at least one goes on the shaded link."
    ),
    "one-each": _(
        "This %(number)s still needs %(short)s bridges out of a possible %(room)s, so each link "
        "that could take two gets at least one."
    ),
    "crossing": _("The bridge between the ringed islands blocks the dotted link."),
    "only-way": _(
        "The shaded link is the only way left to the ringed islands, so it needs a bridge."
    ),
    "one-closes-group": _(
        "A bridge on the shaded link would fill the ringed islands and cut them off, so it is "
        "closed."
    ),
    "two-closes-group": _(
        "Two bridges on the dotted link would fill the ringed islands and cut them off, so it "
        "takes one at most."
    ),
    "suppose-none": _("Suppose that the shaded link had no bridge."),
    "suppose-one": _("Suppose that the shaded link had just one bridge."),
    "suppose-two": _("Suppose that the shaded link had two bridges."),
    **{
        f"{conclusion}-{outcome}": sentence
        for conclusion in ("needs-one", "needs-two", "not-one")
        for outcome, sentence in _BREAKS.items()
    },
    "not-two-miscount": _(
        "Now the red %(at_number)s cannot get its number. So the supposed link takes one at most."
    ),
    "not-two-cross": _("Now two bridges would cross. So the supposed link takes one at most."),
    "not-two-cut-off": _(
        "Now the red islands are cut off. So the supposed link takes one at most."
    ),
    "two-ones": _(
        "Two 1s that were joined would be cut off from the rest, so this link is closed."
    ),
    "two-twos": _(
        "Two 2s with a double bridge would be cut off from the rest, so this link takes one at "
        "most."
    ),
}

_NUDGES = {
    "count": _(
        "How many bridges does the tinted island still need, and how many can its neighbours take?"
    ),
    "crossing": _(
        "The bridge between the tinted islands blocks a link. Which island loses by that?"
    ),
    "isolation": _(
        "All the islands must join up. What does that ask of the link between the tinted ones?"
    ),
    "what-if": _(
        "Try the most bridges, or the fewest, between the tinted islands. One choice soon fails."
    ),
    "two-ones": _("Could the tinted 1s be joined to each other, and to the rest too?"),
    "two-twos": _("Could the tinted 2s have a double bridge, and be joined to the rest too?"),
}

_PATTERNS = {"two-ones": _("Two 1s"), "two-twos": _("Two 2s")}

WORDING = Wording(_TITLES, _REASONS, _POINTING, _NUDGES, _PATTERNS)
