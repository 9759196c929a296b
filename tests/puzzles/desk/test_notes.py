"""The editor's note for players."""

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import Permission

from puzzles.models import note_for
from tests.puzzles.desk.samples import MIDNIGHT, TUESDAY, day_url

PAGE = day_url("day", TUESDAY)


def test_a_note_is_saved_shown_on_its_day_and_taken_away(desk, clock):
    desk.post(PAGE, {"note": " Café <b>\r\nopen ", "seen": ""})
    assert note_for(TUESDAY) == "Café <b>\nopen"
    clock.move_to(MIDNIGHT)
    assert "Café &lt;b&gt;<br>open" in desk.get("/today/").text
    desk.post(PAGE, {"note": "", "seen": "Café <b>\r\nopen"})
    assert note_for(TUESDAY) == ""


@pytest.mark.parametrize(
    ("typed", "seen", "reason"),
    [
        ("x" * 401, "Theirs", "at most 400 characters, not 401"),
        ("a\x07b", "Theirs", "control characters"),
        ("Mine", "", "changed the note to “Theirs”"),
    ],
)
def test_a_refusal_says_why_and_keeps_both_texts(desk, typed, seen, reason):
    desk.post(PAGE, {"note": "Theirs", "seen": ""})
    page = BeautifulSoup(desk.post(PAGE, {"note": typed, "seen": seen}).text, "html.parser")
    assert reason in page.select_one(".messagelist .error").text
    assert (page.select_one("[name=note]").text, note_for(TUESDAY)) == (typed, "Theirs")


def test_the_right_to_view_is_not_enough(desk, editor):
    editor.groups.clear()
    editor.user_permissions.add(Permission.objects.get(codename="view_dailyboard"))
    assert "/embed/?day=2026-11-03" in desk.get(PAGE).text
    assert desk.post(PAGE, {"note": "Hello"}).status_code == 403
