import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from puzzles.editing import changes
from puzzles.editing.changes import EMPTY_DAY, EditError, Seen
from puzzles.editing.history import history_of
from puzzles.games.lamps.engine.board import Board
from puzzles.models import DailyBoard, PracticeBoard, ReplacedBoard
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import (
    EASY,
    LAMPS,
    MIDNIGHT,
    SUNDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    on,
    seen,
    whole_schedule,
)


def place(editor, where, board=EASY, author=""):
    return changes.place(editor, where, samples.judged(board), author=author, action="Placed")


def history(day):
    return [entry.change_message for entry in history_of(on(day))][::-1]


EDITS = {
    "approve": changes.approve,
    "flag": lambda editor, where: changes.flag(editor, where, "Dull"),
    "place": place,
    "swap from": lambda editor, where: changes.swap(editor, where, seen(SUNDAY)),
    "swap to": lambda editor, where: changes.swap(editor, seen(SUNDAY), where),
    "put back": lambda editor, where: changes.put_back(
        editor, where, ReplacedBoard(grid=str(EASY))
    ),
}
every_edit = pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)


@every_edit
def test_an_edit_begun_before_midnight_is_refused_after_it(editor, clock, edit):
    opened, before = seen(TUESDAY), whole_schedule()
    clock.move_to(MIDNIGHT)
    with pytest.raises(EditError, match="2026-11-03 is published"):
        edit(editor, opened)
    assert whole_schedule() == before
    assert not LogEntry.objects.exists()


@every_edit
def test_midnight_in_the_middle_of_an_edit_undoes_it(editor, clock, monkeypatch, edit):
    before = whole_schedule()
    monkeypatch.setattr(changes, "check_day", lambda day: clock.move_to(MIDNIGHT))
    with pytest.raises(EditError, match="published"):
        edit(editor, seen(TUESDAY))
    assert whole_schedule() == before
    assert not ReplacedBoard.objects.exists()


@every_edit
def test_an_edit_never_overwrites_a_colleagues(editor, edit):
    opened = seen(TUESDAY)
    changes.flag(samples.make_editor("colleague"), opened, "Too quick")
    before = whole_schedule()
    with pytest.raises(EditError, match="by colleague: Flagged: Too quick"):
        edit(editor, opened)
    assert whole_schedule() == before


def at_once(*edits):
    """Whether each edit was saved, when all begin together on connections of their own."""
    together = threading.Barrier(len(edits))

    def attempt(edit):
        together.wait()
        try:
            edit()
        except EditError:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(edits)) as pool:
        return list(pool.map(attempt, edits))


@pytest.mark.django_db(transaction=True)
def test_of_editors_who_save_at_once_exactly_one_succeeds(editor):
    opened, other = seen(TUESDAY), seen(SUNDAY)
    saved = at_once(
        lambda: changes.flag(editor, opened, "Dull"),
        lambda: changes.approve(editor, opened),
        lambda: place(editor, opened),
        lambda: changes.swap(editor, other, opened),
    )
    assert sorted(saved) == [False, False, False, True]
    assert len(history(TUESDAY)) == 1


@pytest.mark.django_db(transaction=True)
def test_of_two_editors_who_fill_an_empty_day_at_once_one_is_refused(editor):
    empty, colleague = Seen(LAMPS, TODAY + timedelta(30), EMPTY_DAY), samples.make_editor("other")
    saved = at_once(lambda: place(editor, empty), lambda: place(colleague, empty, samples.OBLONG))
    assert sorted(saved) == [False, True]
    assert on(empty.day).board == (EASY if saved[0] else samples.OBLONG)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["approve", "flag", "place", "swap"])
def test_a_double_click_saves_once_and_refuses_nothing(editor, name):
    opened, other = seen(TUESDAY), seen(SUNDAY)
    edit = EDITS.get(name, lambda editor, where: changes.swap(editor, where, other))
    assert at_once(*[lambda: edit(editor, opened)] * 2) == [True, True]
    assert len(history(TUESDAY)) == 1


def test_a_colleagues_same_change_is_no_double_click(editor):
    opened = seen(TUESDAY)
    place(samples.make_editor("colleague"), opened)
    with pytest.raises(EditError, match="by colleague"):
        place(editor, opened)


def flag_of(day):
    return on(day).review, on(day).note


def test_a_flag_stays_with_its_board(editor):
    flagged = ("flagged", "Dull")
    changes.flag(editor, seen(TUESDAY), "Dull")
    place(editor, seen(TUESDAY), on(TUESDAY).board, author="The puzzle club")
    assert (flag_of(TUESDAY), on(TUESDAY).author) == (flagged, "The puzzle club")
    assert not ReplacedBoard.objects.exists()

    changes.swap(editor, seen(TUESDAY), seen(SUNDAY))
    assert (flag_of(TUESDAY), flag_of(SUNDAY)) == (("unreviewed", ""), flagged)

    place(editor, seen(SUNDAY))
    assert flag_of(SUNDAY) == ("unreviewed", "")
    changes.put_back(editor, seen(SUNDAY), ReplacedBoard.objects.get())
    assert flag_of(SUNDAY) == flagged

    changes.approve(editor, seen(SUNDAY))
    assert flag_of(SUNDAY) == ("approved", "")


def test_only_a_day_beyond_the_schedule_can_be_emptied(editor):
    with pytest.raises(EditError, match="every day needs a board"):
        changes.take_off(editor, seen(TUESDAY))


def test_a_replaced_board_needs_review_and_can_be_put_back(editor):
    original = on(TUESDAY)
    changes.approve(editor, seen(TUESDAY))
    place(editor, seen(TUESDAY), author="  The  puzzle club ")
    placed = on(TUESDAY)
    assert (placed.board, placed.author, placed.review) == (EASY, "The puzzle club", "unreviewed")
    assert placed.answer.startswith("---o---o------")

    changes.put_back(editor, seen(TUESDAY), ReplacedBoard.objects.get())
    back = on(TUESDAY)
    assert (back.grid, back.answer, back.author) == (original.grid, original.answer, "")
    assert ReplacedBoard.objects.get().author == "The puzzle club"
    assert history(TUESDAY) == [
        "Approved.",
        "Placed (7×7, easy, by The puzzle club).",
        "Put back an earlier board (7×7, easy).",
    ]


def test_a_swap_moves_boards_with_their_credits_and_asks_for_review(editor):
    place(editor, seen(TUESDAY), author="The puzzle club")
    changes.approve(editor, seen(TUESDAY))
    sundays = on(SUNDAY)
    changes.swap(editor, seen(TUESDAY), seen(SUNDAY))
    assert (on(SUNDAY).board, on(SUNDAY).author, on(SUNDAY).level) == (
        EASY,
        "The puzzle club",
        "easy",
    )
    assert (on(TUESDAY).fingerprint, on(TUESDAY).answer) == (sundays.fingerprint, sundays.answer)
    assert on(TUESDAY).review == on(SUNDAY).review == "unreviewed"
    assert history(SUNDAY) == ["Swapped with Lamps No. 11, 2026-11-03."]
    assert history(TUESDAY)[-1] == "Swapped with Lamps No. 16, 2026-11-08."


def test_a_swap_needs_two_days_that_both_have_boards(editor):
    empty = Seen(LAMPS, TODAY + timedelta(30), EMPTY_DAY)
    for other, message in [(seen(TUESDAY), "two different days"), (empty, "no board yet")]:
        with pytest.raises(EditError, match=message):
            changes.swap(editor, seen(TUESDAY), other)


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (samples.NO_ANSWER, "No answer"),
        (samples.SEVERAL, "Several answers"),
        (samples.STALLS, "reasoning stalls"),
        (Board(("##",)), "all walls"),
        (Board(("." + "#" * 25,)), "up to 25×25"),
    ],
)
def test_an_unsound_board_is_refused(editor, board, message):
    with pytest.raises(EditError, match=message):
        place(editor, seen(TUESDAY), board)


@pytest.mark.parametrize("board", [samples.OBLONG, samples.LONG_CHAIN])
def test_any_board_that_reasoning_finishes_can_fill_an_empty_day(editor, board):
    day = TODAY + timedelta(500)
    place(editor, Seen(LAMPS, day, EMPTY_DAY), board)
    assert on(day).board == board
    assert LogEntry.objects.get().is_addition()


def test_a_twin_is_refused_and_named(editor):
    with pytest.raises(EditError, match=r"twin of Lamps No\. 10, 2026-11-02"):
        place(editor, seen(TUESDAY), samples.turned(on(TODAY).board))


def test_a_board_that_has_found_another_day_cannot_be_put_back(editor):
    original = on(TUESDAY).board
    place(editor, seen(TUESDAY))
    place(editor, seen(WEDNESDAY), original)
    with pytest.raises(EditError, match=r"twin of Lamps No\. 12"):
        changes.put_back(editor, seen(TUESDAY), ReplacedBoard.objects.get(day=TUESDAY))


def test_a_scheduled_board_leaves_the_practice_stock(editor):
    PracticeBoard.objects.create(game="lamps", grid=str(samples.turned(EASY)), level="easy", size=7)
    place(editor, seen(TUESDAY))
    assert not PracticeBoard.objects.exists()


@pytest.mark.parametrize("author", ["a" * 81, "A\x00B", "A\u202eB"])
def test_a_credit_is_one_short_plain_line(editor, author):
    with pytest.raises(EditError, match="credit"):
        place(editor, seen(TUESDAY), author=author)


@pytest.mark.parametrize("note", [" ", "a" * 2001, "a\x00"])
def test_a_flag_needs_a_plain_note(editor, note):
    with pytest.raises(EditError, match="note"):
        changes.flag(editor, seen(TUESDAY), note)


@pytest.mark.parametrize("day", [date.min, TODAY - timedelta(5), date.max])
def test_empty_days_in_the_past_or_out_of_reach_take_no_board(editor, day):
    with pytest.raises(EditError, match=str(day)):
        place(editor, Seen(LAMPS, day, EMPTY_DAY))
    assert not DailyBoard.objects.filter(day=day).exists()
