"""Edit saves only what its editor changed, whatever a colleague has done meanwhile."""

import pytest

from puzzles.editing import changes
from puzzles.models import DailyBoard, ReplacedBoard
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import EASY, OBLONG, TUESDAY, edit_form, judged, on, save, seen


@pytest.fixture
def colleague(editor):
    changes.place(editor, seen(TUESDAY), judged(EASY), title="Old", author="Club", action="Placed")
    return samples.make_editor("colleague")


def place(editor, board, **labels):
    changes.place(editor, seen(TUESDAY), judged(board), action="Replaced", **labels)


def refuse_then_save(desk, form):
    refusal = save(desk, form)
    assert "nothing was saved" in refusal.text
    assert save(desk, refusal.context["form"].initial | {"seen": ""}).status_code == 302
    return refusal


def tuesday():
    return on(TUESDAY).board, on(TUESDAY).title, on(TUESDAY).author


def test_every_change_is_listed_and_saving_again_undoes_none(desk, colleague):
    form = edit_form(desk, on(TUESDAY)) | {"author": "Me"}
    place(colleague, OBLONG, title="Theirs")
    changes.approve(colleague, seen(TUESDAY))
    refusal = refuse_then_save(desk, form)
    assert [str(message).partition("saved. ")[2] for message in refusal.context["messages"]] == [
        "Changed by colleague: Replaced (4×3, easy, “Theirs”). Changed by colleague: Approved."
    ]
    assert refusal.context["form"]["title"].value() == "Theirs"
    assert (*tuesday(), on(TUESDAY).review) == (OBLONG, "Theirs", "Me", "approved")


def test_a_changed_board_takes_a_colleagues_new_title(desk, colleague):
    form = edit_form(desk, on(TUESDAY)) | {"text": str(OBLONG)}
    place(colleague, EASY, title="Theirs")
    refuse_then_save(desk, form)
    assert tuesday() == (OBLONG, "Theirs", "Club")


def test_a_changed_board_never_takes_the_credit_of_a_colleagues_other_board(desk, colleague):
    form = edit_form(desk, on(TUESDAY)) | {"text": str(OBLONG)}
    place(colleague, samples.LONG_CHAIN, title="Theirs", author="A guest")
    refuse_then_save(desk, form)
    assert tuesday() == (OBLONG, "Old", "Club")
    assert ReplacedBoard.objects.first().author == "A guest"


def test_a_label_can_be_emptied(desk, colleague):
    save(desk, edit_form(desk, on(TUESDAY)) | {"title": ""})
    assert tuesday() == (EASY, "", "Club")


def test_a_refusal_for_another_cause_does_not_hide_the_conflict(desk, colleague):
    form = edit_form(desk, on(TUESDAY))
    changes.flag(colleague, seen(TUESDAY), "Dull")
    page = desk.post(samples.url("add"), form | {"text": "../..", "place": form["seen"]})
    assert "Flagged: Dull" in save(desk, form | samples.hidden_fields(page)).text


def test_a_daily_that_repeats_an_old_one_can_be_credited_approved_and_swapped(desk, editor):
    repeat = on(samples.TODAY)
    repeat.pk, repeat.fingerprint, repeat.day = None, None, TUESDAY
    on(TUESDAY).delete()
    DailyBoard.objects.bulk_create([repeat])
    save(desk, edit_form(desk, repeat) | {"author": "Me"})
    changes.approve(editor, seen(TUESDAY))
    changes.swap(editor, seen(TUESDAY), seen(samples.SUNDAY))
    assert (on(samples.SUNDAY).grid, on(samples.SUNDAY).author) == (repeat.grid, "Me")
