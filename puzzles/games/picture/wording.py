"""The sentence for each of the solver's reasons."""

from django.utils.translation import gettext_lazy as _

from puzzles.game.wording import Wording
from puzzles.games.picture.pointing import NUDGES, POINTING

_TITLES = {
    "finished": _("Finished"),
    "overlap": _("Overlap"),
    "edge": _("An edge"),
    "gap": _("A gap too small"),
    "reach": _("Reach"),
    "every-way": _("Every way"),
    "what-if": _("What if"),
}

# Rows and columns have a sentence each, since few languages could swap one word for the other.
_REASONS = {
    "row-blank": _("Row %(line)s has no runs, so all of it is crossed out."),
    "column-blank": _("Column %(line)s has no runs, so all of it is crossed out."),
    "row-finished": _(
        "Row %(line)s has all the filled squares of its clue, so the rest are crossed out."
    ),
    "column-finished": _(
        "Column %(line)s has all the filled squares of its clue, so the rest are crossed out."
    ),
    "row-whole": _("The %(run)s of row %(line)s is as long as the row, so it fills every square."),
    "column-whole": _(
        "The %(run)s of column %(line)s is as long as the column, so it fills every square."
    ),
    "row-exact": _(
        "With one gap between each two, the runs %(clue)s take up the whole of row %(line)s, so "
        "they fit just one way."
    ),
    "column-exact": _(
        "With one gap between each two, the runs %(clue)s take up the whole of column %(line)s, so "
        "they fit just one way."
    ),
    "row-just-enough": _(
        "Row %(line)s has just enough squares left for its clue, so all of them are filled."
    ),
    "column-just-enough": _(
        "Column %(line)s has just enough squares left for its clue, so all of them are filled."
    ),
    "row-exact-rest": _(
        "What is left of the clue of row %(line)s fits the space that is left in just one way."
    ),
    "column-exact-rest": _(
        "What is left of the clue of column %(line)s fits the space that is left in just one way."
    ),
    "row-edge-first": _(
        "In row %(line)s, the %(run)s has a filled square and no room to the left of it, so it "
        "runs right from there."
    ),
    "column-edge-first": _(
        "In column %(line)s, the %(run)s has a filled square and no room above it, so it runs down "
        "from there."
    ),
    "row-edge-last": _(
        "In row %(line)s, the %(run)s has a filled square and no room to the right of it, so it "
        "runs left from there."
    ),
    "column-edge-last": _(
        "In column %(line)s, the %(run)s has a filled square and no room below it, so it runs up "
        "from there."
    ),
    "row-overlap-one": _(
        "Slide the %(run)s of row %(line)s from one end to the other: it always covers the middle, "
        "so that is filled."
    ),
    "column-overlap-one": _(
        "Slide the %(run)s of column %(line)s from one end to the other: it always covers the "
        "middle, so that is filled."
    ),
    "row-overlap": _(
        "Push the runs %(clue)s to one end of row %(line)s, then to the other: where the same run "
        "lies both times, fill it in."
    ),
    "column-overlap": _(
        "Push the runs %(clue)s to one end of column %(line)s, then to the other: where the same "
        "run lies both times, fill it in."
    ),
    "row-overlap-rest-one": _(
        "Slide the %(run)s along the space left in row %(line)s: it always covers the middle, so "
        "that is filled."
    ),
    "column-overlap-rest-one": _(
        "Slide the %(run)s along the space left in column %(line)s: it always covers the middle, "
        "so that is filled."
    ),
    "row-overlap-rest": _(
        "Push the remaining runs of row %(line)s to one end of the space left, then to the other: "
        "where the same run lies both times, fill it in."
    ),
    "column-overlap-rest": _(
        "Push the remaining runs of column %(line)s to one end of the space left, then to the "
        "other: where the same run lies both times, fill it in."
    ),
    "row-longest": _(
        "No run left in row %(line)s is longer than %(run)s, so this one is complete and has a "
        "cross at each end."
    ),
    "column-longest": _(
        "No run left in column %(line)s is longer than %(run)s, so this one is complete and has a "
        "cross at each end."
    ),
    "row-gap": _(
        "Every run left in row %(line)s is too long for this gap of %(gap)s, so the gap is crossed "
        "out."
    ),
    "column-gap": _(
        "Every run left in column %(line)s is too long for this gap of %(gap)s, so the gap is "
        "crossed out."
    ),
    "row-gap-first": _(
        "The next run from the left of row %(line)s is the %(run)s, which is too long for this gap "
        "of %(gap)s, so the gap is crossed out."
    ),
    "column-gap-first": _(
        "The next run from the top of column %(line)s is the %(run)s, which is too long for this "
        "gap of %(gap)s, so the gap is crossed out."
    ),
    "row-gap-last": _(
        "The next run from the right of row %(line)s is the %(run)s, which is too long for this "
        "gap of %(gap)s, so the gap is crossed out."
    ),
    "column-gap-last": _(
        "The next run from the bottom of column %(line)s is the %(run)s, which is too long for "
        "this gap of %(gap)s, so the gap is crossed out."
    ),
    "row-join": _(
        "Only the %(run)s is left in row %(line)s, so these filled squares are all part of it and "
        "join up."
    ),
    "column-join": _(
        "Only the %(run)s is left in column %(line)s, so these filled squares are all part of it "
        "and join up."
    ),
    "row-too-far": _(
        "Only the %(run)s is left in row %(line)s, and it has to cover what is filled, so whatever "
        "is too far from that is crossed out."
    ),
    "column-too-far": _(
        "Only the %(run)s is left in column %(line)s, and it has to cover what is filled, so "
        "whatever is too far from that is crossed out."
    ),
    "row-near-first": _(
        "In row %(line)s, the %(run)s has so little room to the left of its filled square that it "
        "must reach further right."
    ),
    "column-near-first": _(
        "In column %(line)s, the %(run)s has so little room above its filled square that it must "
        "reach further down."
    ),
    "row-near-last": _(
        "In row %(line)s, the %(run)s has so little room to the right of its filled square that it "
        "must reach further left."
    ),
    "column-near-last": _(
        "In column %(line)s, the %(run)s has so little room below its filled square that it must "
        "reach further up."
    ),
    "row-one-place": _(
        "The marks in row %(line)s leave the %(run)s just one place, from column %(earliest)s."
    ),
    "column-one-place": _(
        "The marks in column %(line)s leave the %(run)s just one place, from row %(earliest)s."
    ),
    "row-hemmed-in": _(
        "The marks in row %(line)s make the %(run)s start between columns %(earliest)s and "
        "%(latest)s, so what it covers either way is filled."
    ),
    "column-hemmed-in": _(
        "The marks in column %(line)s make the %(run)s start between rows %(earliest)s and "
        "%(latest)s, so what it covers either way is filled."
    ),
    "row-out-of-reach": _(
        "With the marks so far, no run of row %(line)s can reach what is outlined, so that is "
        "crossed out."
    ),
    "column-out-of-reach": _(
        "With the marks so far, no run of column %(line)s can reach what is outlined, so that is "
        "crossed out."
    ),
    "row-every-way": _(
        "Every way to place the runs %(clue)s around the marks in row %(line)s agrees on what is "
        "outlined."
    ),
    "column-every-way": _(
        "Every way to place the runs %(clue)s around the marks in column %(line)s agrees on what "
        "is outlined."
    ),
    "row-broken-if-filled": _(
        "Row %(row)s, column %(column)s is crossed out: if it were filled, the clue of row "
        "%(line)s could not fit."
    ),
    "column-broken-if-filled": _(
        "Row %(row)s, column %(column)s is crossed out: if it were filled, the clue of column "
        "%(line)s could not fit."
    ),
    "row-broken-if-empty": _(
        "Row %(row)s, column %(column)s is filled: if it were empty, the clue of row %(line)s "
        "could not fit."
    ),
    "column-broken-if-empty": _(
        "Row %(row)s, column %(column)s is filled: if it were empty, the clue of column %(line)s "
        "could not fit."
    ),
    "suppose-filled": _("Suppose that row %(row)s, column %(column)s were filled."),
    "suppose-empty": _("Suppose that row %(row)s, column %(column)s were empty."),
    "wrong-fill": _(
        "Row %(row)s, column %(column)s should not be filled, so clear it before you go on."
    ),
    "wrong-cross": _(
        "The cross in row %(row)s, column %(column)s is wrong, so clear it before you go on."
    ),
    "reveal-fill": _(
        "The solver finds no step here, but the answer fills row %(row)s, column %(column)s."
    ),
}

WORDING = Wording(_TITLES, _REASONS, POINTING, NUDGES)
