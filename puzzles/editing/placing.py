"""What putting a board on a day does to the rows: worked out first, and then written at once.

A flag and a licence belong to a board, so one that comes back brings them with it.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from django.contrib.auth.models import User

from lampsite.core import language
from puzzles.editing import history
from puzzles.editing.verdict import Judged
from puzzles.models import DailyBoard, PracticeBoard, ReplacedBoard


class Placing(NamedTuple):
    daily: DailyBoard  # As it will be.
    action: str
    facts: str
    displaced: ReplacedBoard | None
    returned: list[ReplacedBoard]  # The same board, as it was taken off this day before.


def plan(
    before: DailyBoard,
    judged: Judged,
    labels: Mapping[str, str],
    action: str,
    earlier: Iterable[ReplacedBoard],
) -> Placing:
    """Uses no database. A board that stays on its day keeps any label that is not given."""
    game, board, verdict = judged
    daily, displaced, same = copy(before), None, []
    with language.for_players():  # Once stored, a licence is shown as it stands.
        if before.holds(board):
            action = "Kept the board, with this title and credit"
        else:
            displaced = as_replaced(before) if before.pk else None
            daily.hold(board, verdict)
            twins = [old for old in (displaced, *earlier) if old and old.twin_key == daily.twin_key]
            same = [old for old in twins if old.holds(board)]
            daily.note = same[0].note if same else ""
            daily.review = DailyBoard.Review.FLAGGED if daily.note else DailyBoard.Review.UNREVIEWED
            licence = labels.get("licence") or max((old.full_licence for old in twins), default="")
            labels = {"title": "", "author": "", **labels, "licence": licence}
        for name, text in labels.items():
            setattr(daily, name, text)
        if daily.licence and daily.licence == game.notation.credit_for(daily.board):
            daily.licence = ""
    daily.revision += 1
    facts = [game.maker.describe_size(board), verdict.level]
    facts += [daily.title and f"“{daily.title}”", daily.author and f"by {daily.author}"]
    said = f"({', '.join(filter(None, [*facts, daily.licence]))})."
    return Placing(daily, action, said, displaced, [old for old in same if old.day == daily.day])


def store(editor: User, placings: Sequence[Placing]) -> None:
    """For one game, within the schedule's lock. A few statements, however many the boards."""
    dailies = [one.daily for one in placings]
    kinds = [history.kind_of_change(daily) for daily in dailies]
    DailyBoard.objects.save_all(dailies)
    returned = [old.pk for one in placings for old in one.returned]
    ReplacedBoard.objects.filter(pk__in=returned).delete()
    ReplacedBoard.objects.bulk_create(one.displaced for one in placings if one.displaced)
    taken = {daily.fingerprint for daily in dailies} - {None}
    stock = PracticeBoard.objects.filter(game=dailies[0].game)
    stock.filter(fingerprint__in=taken & {*stock.values_list("fingerprint", flat=True)}).delete()
    messages = (f"{one.action} {one.facts}" for one in placings)
    history.record(editor, zip(dailies, kinds, messages, strict=True))


def as_replaced(daily: DailyBoard) -> ReplacedBoard:
    kept = ("game", "day", "grid", "fingerprint", "level", "title", "author", "licence", "note")
    return ReplacedBoard(**{field: getattr(daily, field) for field in kept})
