"""Help for eyes: it points at the board, where wording.py names rows and columns."""

from django.utils.translation import gettext_lazy as _

_FROM_AN_END = {
    "edge": _(
        "The %(run)s has a filled square at the very end of its space, so it runs on from there."
    ),
    "gap": _(
        "The next run from this end is the %(run)s, which is too long for the outlined gap, so "
        "that is crossed out."
    ),
    "near": _(
        "The %(run)s has so little room on one side of its filled square that it must cover the "
        "outlined squares."
    ),
}
_OF_A_LINE = {
    "blank": _("This line has no runs, so all of it is crossed out."),
    "finished": _("This line has all the filled squares of its clue, so the rest are crossed out."),
    "whole": _("The %(run)s is as long as this line, so it fills every square."),
    "exact": _("With one gap between each two, the runs %(clue)s take up this whole line."),
    "just-enough": _(
        "This line has just enough squares left for its clue, so all of them are filled."
    ),
    "exact-rest": _(
        "What is left of this line’s clue fits the space that is left in just one way."
    ),
    "overlap-one": _(
        "Slide the %(run)s from one end of this line to the other: it always covers the outlined "
        "squares."
    ),
    "overlap": _(
        "Push the runs %(clue)s to one end of this line, then to the other: the same run covers "
        "the outlined squares both times."
    ),
    "overlap-rest-one": _(
        "Slide the %(run)s along the space left in this line: it always covers the outlined "
        "squares."
    ),
    "overlap-rest": _(
        "Push the remaining runs to one end of the space left, then to the other: the same run "
        "covers the outlined squares both times."
    ),
    "longest": _(
        "No run left in this line is longer than %(run)s, so this one is complete and has a cross"
        " at each end."
    ),
    "gap": _("Every run left in this line is too long for the outlined gap, so it is crossed out."),
    "join": _("Only the %(run)s is left in this line, so its filled squares join up."),
    "too-far": _(
        "Only the %(run)s is left in this line. It has to cover what is filled, so it cannot "
        "reach the outlined squares."
    ),
    "one-place": _("The marks in this line leave the %(run)s just one place."),
    "hemmed-in": _(
        "The marks in this line hem the %(run)s in: wherever it lies, it covers the outlined "
        "squares."
    ),
    "out-of-reach": _(
        "No run of this line can reach the outlined squares, so they are crossed out."
    ),
    "every-way": _(
        "Every way to place the runs %(clue)s around this line’s marks agrees on the outlined "
        "squares."
    ),
    "broken-if-filled": _(
        "If the outlined square were filled, the clue %(clue)s could not fit the dashed line, so "
        "it is crossed out."
    ),
    "broken-if-empty": _(
        "If the outlined square were empty, the clue %(clue)s could not fit the dashed line, so "
        "it is filled."
    ),
    **{f"{idea}-{end}": it for idea, it in _FROM_AN_END.items() for end in ("first", "last")},
}

POINTING = {
    **{f"{kind}-{idea}": it for idea, it in _OF_A_LINE.items() for kind in ("row", "column")},
    "suppose-filled": _("Suppose that the outlined square were filled."),
    "suppose-empty": _("Suppose that the outlined square were empty."),
}

NUDGES = {
    "overlap": _(
        "Push the runs of the tinted line to one end of their space, then to the other. What "
        "stays covered?"
    ),
    "edge": _(
        "In the tinted line, a filled square is at or near an end of the open space. Which run "
        "must it belong to?"
    ),
    "finished": _(
        "Compare the tinted line with its clue. Is a run, or the whole line, already complete?"
    ),
    "gap": _("Measure the gaps in the tinted line against the runs that could go there."),
    "reach": _("How far can each run of the tinted line stretch, and what must it take in?"),
    "every-way": _(
        "Few ways are left to place the runs of the tinted line. Try each: what do they share?"
    ),
    "what-if": _(
        "No line gives more alone. Try a mark with Trial, and follow it to see whether the tinted"
        " line’s clue still fits."
    ),
}
