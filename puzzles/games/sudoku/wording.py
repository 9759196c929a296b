"""The sentences for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _

from puzzles.game.wording import Wording

_TITLES = {
    "hidden-single": _("Only place"),
    "naked-single": _("Only digit"),
    "pointing": _("Pointing"),
    "claiming": _("Claiming"),
    "naked-pair": _("Naked pair"),
    "hidden-pair": _("Hidden pair"),
    "naked-triple": _("Naked triple"),
    "hidden-triple": _("Hidden triple"),
    "x-wing": _("X-wing"),
    "swordfish": _("Swordfish"),
    "two-links": _("Two links"),
    "xy-wing": _("XY-wing"),
    "xyz-wing": _("XYZ-wing"),
    "what-if": _("What if"),
}

_REASONS = {
    "last-box": _(
        "Row %(row)s, column %(column)s is the last empty square of its box, which lacks only "
        "%(digit)s."
    ),
    "last-row": _("Row %(row)s lacks only %(digit)s, so that goes in column %(column)s."),
    "last-column": _("Column %(column)s lacks only %(digit)s, so that goes in row %(row)s."),
    "only-box": _(
        "Row %(row)s, column %(column)s is the only place left for %(digit)s in its box."
    ),
    "only-row": _("In row %(row)s, the only place left for %(digit)s is column %(column)s."),
    "only-column": _("In column %(column)s, the only place left for %(digit)s is row %(row)s."),
    "one-digit": _(
        "Row %(row)s, column %(column)s must be %(digit)s: every other digit is already in its "
        "row, column or box."
    ),
    "one-left": _(
        "Row %(row)s, column %(column)s must be %(digit)s: every other digit is in its row, "
        "column or box, or has been ruled out."
    ),
    "pointing-row": _(
        "In the box around row %(box_row)s, column %(box_column)s, the %(digit)s must be in row "
        "%(row)s. So the rest of that row cannot have it."
    ),
    "pointing-column": _(
        "In the box around row %(box_row)s, column %(box_column)s, the %(digit)s must be in "
        "column %(column)s. So the rest of that column cannot have it."
    ),
    "claiming-row": _(
        "In row %(row)s, the %(digit)s must be in the box around row %(box_row)s, column "
        "%(box_column)s. So the rest of that box cannot have it."
    ),
    "claiming-column": _(
        "In column %(column)s, the %(digit)s must be in the box around row %(box_row)s, column "
        "%(box_column)s. So the rest of that box cannot have it."
    ),
    "naked-set-box": _(
        "The squares at %(squares)s can hold only the digits %(digits)s, and use them up. So the "
        "rest of their box cannot have those."
    ),
    "naked-set-row": _(
        "In row %(row)s, the squares in columns %(columns)s can hold only the digits %(digits)s, "
        "and use them up. So the rest of the row cannot have those."
    ),
    "naked-set-column": _(
        "In column %(column)s, the squares in rows %(rows)s can hold only the digits %(digits)s, "
        "and use them up. So the rest of the column cannot have those."
    ),
    "hidden-set-box": _(
        "In their box, only the squares at %(squares)s can take the digits %(digits)s. So they "
        "have no room for any other."
    ),
    "hidden-set-row": _(
        "In row %(row)s, only columns %(columns)s can take the digits %(digits)s. So those "
        "squares have no room for any other."
    ),
    "hidden-set-column": _(
        "In column %(column)s, only rows %(rows)s can take the digits %(digits)s. So those "
        "squares have no room for any other."
    ),
    "fish-row": _(
        "In rows %(rows)s, the %(digit)s can only be in columns %(columns)s. That gives each of "
        "those columns its %(digit)s, so their other squares cannot have it."
    ),
    "fish-column": _(
        "In columns %(columns)s, the %(digit)s can only be in rows %(rows)s. That gives each of "
        "those rows its %(digit)s, so their other squares cannot have it."
    ),
    "two-links": _(
        "One %(digit)s is in row %(row)s, column %(column)s or row %(b_row)s, column "
        "%(b_column)s, and one in row %(c_row)s, column %(c_column)s or row %(d_row)s, column "
        "%(d_column)s. The second and third see each other, so the first or the last is "
        "%(digit)s. No square that sees both of those can be."
    ),
    "skyscraper": _(
        "A skyscraper: one %(digit)s is in row %(row)s, column %(column)s or row %(b_row)s, "
        "column %(b_column)s, and one in row %(c_row)s, column %(c_column)s or row %(d_row)s, "
        "column %(d_column)s. The second and third share a line, so the first or the last is "
        "%(digit)s. No square that sees both of those can be."
    ),
    "kite": _(
        "A kite: one %(digit)s is in row %(row)s, column %(column)s or row %(b_row)s, column "
        "%(b_column)s, and one in row %(c_row)s, column %(c_column)s or row %(d_row)s, column "
        "%(d_column)s. The second and third share a box, so the first or the last is %(digit)s. "
        "No square that sees both of those can be."
    ),
    "xy-wing": _(
        "Row %(row)s, column %(column)s is one of %(digits)s. Either way, row %(b_row)s, column "
        "%(b_column)s or row %(c_row)s, column %(c_column)s is left with %(digit)s. So no square "
        "that sees both of those can have it."
    ),
    "xyz-wing": _(
        "Row %(row)s, column %(column)s is one of %(digits)s. Either it is %(digit)s, or it "
        "leaves row %(b_row)s, column %(b_column)s or row %(c_row)s, column %(c_column)s with "
        "%(digit)s. So no square that sees all three can have it."
    ),
    "suppose": _("Suppose that row %(row)s, column %(column)s were %(digit)s."),
    "breaks-square": _(
        "Row %(row)s, column %(column)s cannot be %(digit)s: that would leave no digit for row "
        "%(to_row)s, column %(to_column)s."
    ),
    "breaks-box": _(
        "Row %(row)s, column %(column)s cannot be %(digit)s: that would leave no place for "
        "%(to_digit)s in the box around row %(to_row)s, column %(to_column)s."
    ),
    "breaks-row": _(
        "Row %(row)s, column %(column)s cannot be %(digit)s: that would leave no place for "
        "%(to_digit)s in row %(to_row)s."
    ),
    "breaks-column": _(
        "Row %(row)s, column %(column)s cannot be %(digit)s: that would leave no place for "
        "%(to_digit)s in column %(to_column)s."
    ),
    "wrong-digit": _(
        "The %(digit)s in row %(row)s, column %(column)s is wrong, so take it away before you go "
        "on."
    ),
    "reveal-digit": _(
        "The solver finds no step here, but the answer has %(digit)s in row %(row)s, column "
        "%(column)s."
    ),
}

_NAKED_SET = _(
    "The outlined squares can hold only %(digits)s, and use them all up. So the other shaded "
    "squares lose those digits."
)
_HIDDEN_SET = _(
    "Of the shaded squares, only the outlined ones can take %(digits)s. That fills them, so they "
    "lose their other digits."
)
_NO_PLACE = _(
    "Then %(to_digit)s has no place among the red squares. So the square marked ? cannot be "
    "%(digit)s."
)

_POINTING = {
    "last-box": _("This box lacks only its %(digit)s."),
    "last-row": _("This row lacks only its %(digit)s."),
    "last-column": _("This column lacks only its %(digit)s."),
    "only-box": _("This box needs its %(digit)s, and only the outlined square can still take it."),
    "only-row": _("This row needs its %(digit)s, and only the outlined square can still take it."),
    "only-column": _(
        "This column needs its %(digit)s, and only the outlined square can still take it."
    ),
    "one-digit": _(
        "The outlined square must be %(digit)s: every other digit is already in its row, column "
        "or box."
    ),
    "one-left": _(
        "The outlined square must be %(digit)s: every other digit is in its row, column or box, "
        "or is crossed out."
    ),
    "pointing-row": _(
        "This box’s %(digit)s must be in an outlined square. They share a row, so the rest of "
        "that row loses %(digit)s."
    ),
    "pointing-column": _(
        "This box’s %(digit)s must be in an outlined square. They share a column, so the rest of "
        "that column loses %(digit)s."
    ),
    "claiming-row": _(
        "This row’s %(digit)s must be in an outlined square. They share a box, so the rest of "
        "that box loses %(digit)s."
    ),
    "claiming-column": _(
        "This column’s %(digit)s must be in an outlined square. They share a box, so the rest of "
        "that box loses %(digit)s."
    ),
    **{f"naked-set-{unit}": _NAKED_SET for unit in ("box", "row", "column")},
    **{f"hidden-set-{unit}": _HIDDEN_SET for unit in ("box", "row", "column")},
    "fish-row": _(
        "Each shaded row has its %(digit)s in an outlined square. That gives each of their "
        "columns its %(digit)s, so the rest lose it."
    ),
    "fish-column": _(
        "Each shaded column has its %(digit)s in an outlined square. That gives each of their "
        "rows its %(digit)s, so the rest lose it."
    ),
    "two-links": _(
        "A or B is %(digit)s, and so is C or D. B and C cannot both be, so A or D is. What sees "
        "both A and D loses %(digit)s."
    ),
    "skyscraper": _(
        "A skyscraper: A or B is %(digit)s, and so is C or D. B and C share a line, so A or D is. "
        "What sees both loses %(digit)s."
    ),
    "kite": _(
        "A kite: A or B is %(digit)s, and so is C or D. B and C share a box, so A or D is. What "
        "sees both loses %(digit)s."
    ),
    "xy-wing": _(
        "Whichever digit A takes, it leaves B or C with only %(digit)s. So what sees both B and C "
        "loses %(digit)s."
    ),
    "xyz-wing": _(
        "Either A is %(digit)s, or it leaves B or C with only %(digit)s. So what sees all three "
        "loses %(digit)s."
    ),
    "suppose": _("Suppose that the square marked ? were %(digit)s."),
    "breaks-square": _(
        "Then no digit is left for the red square. So the square marked ? cannot be %(digit)s."
    ),
    **{f"breaks-{unit}": _NO_PLACE for unit in ("box", "row", "column")},
}

_NUDGES = {
    "hidden-single": _("One digit has a single place left among the shaded squares."),
    "naked-single": _(
        "One square of the shaded box has a single digit left. Check its row and column too."
    ),
    "pointing": _("In the shaded box, one digit’s places all lie in one row or column."),
    "claiming": _("In the shaded line, one digit’s places all lie in one box."),
    "naked-pair": _("Two of the shaded squares have only the same two candidates."),
    "hidden-pair": _("Two digits fit only in the same two of the shaded squares."),
    "naked-triple": _("Three of the shaded squares have only three candidates between them."),
    "hidden-triple": _("Three digits fit only in the same three of the shaded squares."),
    "x-wing": _("In the two shaded lines, one digit’s places are the corners of a rectangle."),
    "swordfish": _(
        "In the three shaded lines, one digit’s places lie in just three lines that cross them."
    ),
    "two-links": _("One digit has just two places in each shaded row, column or box. Follow both."),
    "xy-wing": _(
        "A square in the shaded box has two candidates. Both put the same digit in a square that "
        "it sees."
    ),
    "xyz-wing": _(
        "A square in the shaded box has three candidates, and sees two squares that each have two "
        "of them."
    ),
    "what-if": _(
        "Suppose a candidate in the shaded box, and follow it until something has no room."
    ),
}

WORDING = Wording(_TITLES, _REASONS, _POINTING, _NUDGES)
