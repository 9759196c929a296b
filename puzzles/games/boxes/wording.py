"""The sentence for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _

from puzzles.game.wording import Wording

_TITLES = {
    "only-fit": _("Only fit"),
    "overlap": _("Overlap"),
    "only-reach": _("Only reach"),
    "what-if": _("What if"),
}

_REASONS = {
    "only-fit": _(
        "Only one box of the right size holds the %(number)s in row %(row)s, column %(column)s "
        "and no other number: it is %(height)s high and %(width)s wide."
    ),
    "only-fit-drawn": _(
        "The %(number)s in row %(row)s, column %(column)s takes the box that is %(height)s high "
        "and %(width)s wide, since any other would run into a number or a box."
    ),
    "only-fit-left": _(
        "With its other boxes ruled out, the %(number)s in row %(row)s, column %(column)s takes "
        "the one that is %(height)s high and %(width)s wide."
    ),
    "forced-fit": _(
        "Then the %(number)s in row %(row)s, column %(column)s has one box left, "
        "%(height)s high and %(width)s wide."
    ),
    "overlap-square": _(
        "Every box that the %(number)s in row %(row)s, column %(column)s could take covers row "
        "%(to_row)s, column %(to_column)s, so no other number can have that square."
    ),
    "overlap-squares": _(
        "Every box that the %(number)s in row %(row)s, column %(column)s could take covers the "
        "squares from row %(top)s, column %(left)s to row %(bottom)s, column %(right)s, so no "
        "other number can have them."
    ),
    "only-reach": _(
        "Only the %(number)s in row %(row)s, column %(column)s can reach row %(to_row)s, column "
        "%(to_column)s, so its box has to cover that square."
    ),
    "suppose": _(
        "Suppose that the %(number)s in row %(row)s, column %(column)s took the box from row "
        "%(top)s, column %(left)s to row %(bottom)s, column %(right)s."
    ),
    "leaves-bare-square": _(
        "A box from row %(top)s, column %(left)s to row %(bottom)s, column %(right)s is ruled "
        "out: no number could then reach row %(to_row)s, column %(to_column)s."
    ),
    "leaves-no-fit": _(
        "A box from row %(top)s, column %(left)s to row %(bottom)s, column %(right)s is ruled "
        "out: the %(to_number)s in row %(to_row)s, column %(to_column)s would have no room."
    ),
    "leads-to-bare-square": _(
        "A box from row %(top)s, column %(left)s to row %(bottom)s, column %(right)s is ruled "
        "out: after the steps that it forces, no number could reach row %(to_row)s, column "
        "%(to_column)s."
    ),
    "leads-to-no-fit": _(
        "A box from row %(top)s, column %(left)s to row %(bottom)s, column %(right)s is ruled "
        "out: after the steps that it forces, the %(to_number)s in row %(to_row)s, column "
        "%(to_column)s would have no room."
    ),
    "wrong-box": _(
        "The box that starts in row %(top)s, column %(left)s is wrong, "
        "so take it away before you go on."
    ),
    "reveal-box": _(
        "The solver finds no step here, but the answer has a box from row %(top)s, "
        "column %(left)s to row %(bottom)s, column %(right)s."
    ),
}

_CLAIMED = _(
    "Whichever box this %(number)s takes, it covers the shaded area. So no other box can, such as "
    "the dashed ones."
)
_BARE = _("Now no number can reach the red square. So the supposed box is ruled out.")
_NO_ROOM = _("Now the red %(to_number)s has no room. So the supposed box is ruled out.")
_POINTING = {
    "only-fit": _("Only the outlined box holds this %(number)s and no other number."),
    "only-fit-drawn": _(
        "This %(number)s takes the outlined box, since any other would run into a number or a box."
    ),
    "only-fit-left": _("That leaves this %(number)s only the outlined box."),
    "forced-fit": _("Then this %(number)s has only the outlined box left."),
    **dict.fromkeys(["overlap-square", "overlap-squares"], _CLAIMED),
    "only-reach": _(
        "Only this %(number)s can still reach the shaded square, so its box has to cover it."
    ),
    "suppose": _("Suppose that this %(number)s took the outlined box."),
    **dict.fromkeys(["leaves-bare-square", "leads-to-bare-square"], _BARE),
    **dict.fromkeys(["leaves-no-fit", "leads-to-no-fit"], _NO_ROOM),
}

_NUDGES = {
    "only-fit": _("How many boxes can the tinted number still take?"),
    "overlap": _(
        "Which squares does the tinted number cover, whichever box it takes? Who else wants them?"
    ),
    "only-reach": _("Which numbers can reach the tinted square?"),
    "what-if": _(
        "Try each box of the tinted number. One soon leaves a square or a number stranded."
    ),
}

WORDING = Wording(_TITLES, _REASONS, _POINTING, _NUDGES)
