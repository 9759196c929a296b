from datetime import timedelta

from puzzles.editing.figures import compare_with_weekday
from puzzles.models import DailyBoard
from tests.puzzles.boards import EASY, MONDAY, SUNDAY, judged, store


def test_a_board_stored_without_effort_is_given_its_own_and_lowers_no_mean(db, clock):
    old, new = store(MONDAY + timedelta(7)), store(MONDAY + timedelta(14), SUNDAY)
    del old.figures["effort"]
    DailyBoard.objects.filter(pk=old.pk).update(figures=old.figures)
    assert compare_with_weekday(old)[-1].value == judged(EASY).figures["effort"] > 0
    assert compare_with_weekday(new)[-1].mean is None
