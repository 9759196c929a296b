from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from lampsite.core import limits
from puzzles.editing import changes
from puzzles.engine.budget import Budget
from puzzles.engine.formats import write_board, write_boards
from puzzles.games.lamps.engine.formats import FORMATS
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.play import work_limit
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import (
    EASY,
    MIDNIGHT,
    OBLONG,
    SUNDAY,
    TODAY,
    TUESDAY,
    hidden_fields,
    judged,
    on,
    seen,
    url,
    whole_schedule,
)


def verdict_on(desk, board, **form):
    return desk.post(url("verdict"), {"text": str(board), **form})


def filled_in(desk, board, **form):
    """The form as it is sent when the editor presses the button that the verdict offers."""
    token = verdict_on(desk, board, **form).context["proposal"].target.token
    return {"text": str(board), "place": token, **form}


@pytest.mark.parametrize("name", FORMATS.writers)
def test_a_sound_board_in_any_format_is_offered_a_day_that_suits_it(desk, name):
    text = verdict_on(desk, write_board(EASY, name)).text
    assert "One answer, and reasoning reaches it. Level: easy." in text
    assert "Put on Tuesday 3 November 2026" in text
    assert "does not suit" not in text


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (samples.NO_ANSWER, "No answer"),
        (samples.SEVERAL, "Several answers"),
        (samples.STALLS, "Reasoning stalls here"),
        ("...\n.5.", "Line 2: row 2, column 2"),
        ("." * 26, "limit is 25×25"),
        ("..\n..\n\n" * 401, "up to 400 boards"),
        (" " * 1_000_000 + ".", "up to 1 MB"),
        ("a\0b", "Null characters"),
        ("", "Bring a board"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unfit_board_is_explained_and_cannot_be_placed(desk, board, message):
    before = whole_schedule()
    text = verdict_on(desk, board).text
    assert message in text
    assert 'name="place"' not in text
    page = desk.post(url("add"), {"text": str(board), "day": TUESDAY, "place": f"{TUESDAY}:1"})
    assert "Nothing was saved" in page.text
    assert whole_schedule() == before


def test_two_answers_are_drawn_with_their_difference_marked(desk):
    (first, _), (second, _) = verdict_on(desk, "..#./..##").context["proposal"].exhibits
    assert first != second
    for picture in (first, second):
        assert picture.count('data-mark="lamp"') == 3
        assert picture.count('data-hint="target"') == 4


def test_a_harder_board_shows_where_the_simple_rules_stall(desk):
    text = verdict_on(desk, samples.LONG_CHAIN).text
    assert "Level: beyond" in text
    assert "The simple rules first stall here" in text
    assert "does not suit a Sunday" in text


def test_a_spent_budget_is_a_verdict_too(desk, monkeypatch):
    monkeypatch.setattr(work_limit, "QUICK_WORK", 1)
    monkeypatch.setattr(Budget, "for_request", lambda: Budget(10))
    assert "The work budget ran out" in verdict_on(desk, EASY).text


def test_twins_are_named(desk, editor):
    text = verdict_on(desk, samples.turned(on(TODAY).board)).text
    assert "No. 10, 2026-11-02</a>, so it cannot go on another day" in text
    assert 'name="place"' not in text
    replaced = on(TUESDAY).board
    changes.place(editor, seen(TUESDAY), judged(EASY), action="Placed")
    assert "twin of the board taken off 2026-11-03" in verdict_on(desk, replaced).text


def test_an_upload_may_hold_several_boards_and_survives_without_javascript(desk):
    text = write_boards([EASY, OBLONG], "text")
    upload = SimpleUploadedFile("boards.txt", text.encode("utf-16"))
    page = desk.post(url("add"), {"file": upload, "which": 2, "author": "The puzzle club"})
    assert page.context["proposal"].judged.board == OBLONG
    assert page.context["form"]["text"].value() == text.strip()
    assert page.context["form"]["author"].value() == "The puzzle club"


def test_players_see_the_credit_as_plain_text(desk, clock):
    form = filled_in(desk, OBLONG, day=TUESDAY, author="<b>A & B</b>")
    assert "does not suit a Tuesday" in desk.post(url("add"), form, follow=True).text
    clock.move_to(MIDNIGHT)
    assert "by &lt;b&gt;A &amp; B&lt;/b&gt;" in desk.get("/").text


def test_a_credit_can_be_corrected_by_placing_the_board_again(desk):
    desk.post(url("add"), filled_in(desk, EASY, day=SUNDAY, author="The puzle club"))
    form = desk.get(url("add"), {"day": SUNDAY, "edit": ""}).context["form"].initial
    assert (form["text"].strip(), form["author"]) == (write_board(EASY, "text"), "The puzle club")
    desk.post(url("add"), filled_in(desk, form["text"], day=SUNDAY, author="The puzzle club"))
    assert on(SUNDAY).author == "The puzzle club"


@pytest.mark.parametrize("day", [TUESDAY, ""])
@pytest.mark.parametrize("event", ["midnight", "a colleague"])
def test_a_form_that_was_overtaken_saves_nothing_and_keeps_the_board(
    desk, editor, clock, event, day
):
    form = filled_in(desk, EASY, day=day)
    if event == "midnight":
        clock.move_to(MIDNIGHT + timedelta(seconds=1))
    else:
        changes.approve(editor, seen(TUESDAY))
    before = whole_schedule()
    page = desk.post(url("add"), form)
    assert "othing was saved" in page.text
    assert page.context["form"]["text"].value() == str(EASY)
    assert whole_schedule() == before


@pytest.mark.parametrize("way_in", [{"edit": ""}, {}], ids=["Edit", "Use your own"])
def test_live_verdicts_do_not_take_on_a_colleagues_change(desk, way_in):
    form = hidden_fields(desk.get(url("add"), {"day": TUESDAY, **way_in})) | {"day": TUESDAY}
    colleague = samples.make_editor("colleague")
    changes.place(colleague, seen(TUESDAY), judged(on(TUESDAY).board), author="Us", action="Placed")
    changes.flag(colleague, seen(TUESDAY), "Dull")
    before = whole_schedule()
    for board in (samples.SEVERAL, OBLONG, EASY):
        verdict = verdict_on(desk, board, **form)
        form |= hidden_fields(verdict)
    assert "That day has changed" in verdict.text
    form |= {"text": str(EASY), "place": verdict.context["proposal"].target.token}

    refusal = desk.post(url("add"), form)
    assert "nothing was saved. Changed by colleague: Kept the board" in refusal.text
    assert "by Us). Changed by colleague: Flagged: Dull." in refusal.text
    assert refusal.context["form"]["text"].value() == str(EASY)
    assert whole_schedule() == before

    desk.post(url("add"), form | {"place": refusal.context["proposal"].target.token})
    assert on(TUESDAY).board == EASY
    assert ReplacedBoard.objects.values_list("author", "note").get() == ("Us", "Dull")


@pytest.mark.parametrize("day", [TUESDAY, "", TODAY + timedelta(30)])
def test_a_second_click_on_put_on_reports_the_same_success(desk, day):
    form = filled_in(desk, EASY, day=day)
    first, second = (desk.post(url("add"), form, follow=True) for _ in range(2))
    assert first.redirect_chain == second.redirect_chain
    assert "Your board is now" in second.text
    assert "othing was saved" not in second.text


@pytest.mark.parametrize("text", ["..\n.7", f"Night\n{EASY}\n\n{samples.SEVERAL}"])
def test_a_drawing_stands_in_for_the_chosen_board_and_leaves_the_text(desk, text):
    drawn = write_board(OBLONG, "text")
    assert (
        desk.post(url("add"), {"text": text, "drawn": drawn}).context["form"]["text"].value()
        == text
    )
    desk.post(url("add"), filled_in(desk, text, drawn=drawn))
    assert (on(TUESDAY).board, on(TUESDAY).title) == (OBLONG, "Night" if "Night" in text else "")


def test_places_say_which_is_the_row(desk):
    assert "It differs at row 1, column 1; row 2, column 2." in verdict_on(desk, "../..").text


def test_a_mistyped_year_is_questioned_and_can_be_undone(desk):
    far = date(2072, 11, 1)
    assert "Is the year right?" in verdict_on(desk, EASY, day=far).text
    page = desk.post(url("add"), filled_in(desk, EASY, day=far, title="Night"), follow=True)
    assert "Is the year right?" in page.text
    assert "Take off this day" in page.text
    again = (
        desk.post(url("take_off", far), hidden_fields(page), follow=True).context["form"].initial
    )
    assert not DailyBoard.objects.filter(day=far).exists()
    desk.post(url("add"), filled_in(desk, again["text"], day=TUESDAY, title=again["title"]))
    assert (on(TUESDAY).board, on(TUESDAY).title) == (EASY, "Night")


def test_a_costly_verdict_waits_for_the_slow_lane_and_loses_nothing(desk, monkeypatch):
    monkeypatch.setattr(work_limit, "QUICK_WORK", 1)
    form = {"text": str(EASY), "title": "Night", "place": f"{TUESDAY}:1"}
    with work_limit.slow_lane():
        assert "data-waiting" in verdict_on(desk, EASY).text
        page = desk.post(url("add"), form)
    assert f'name="place" value="{TUESDAY}:1"' in page.text
    assert page.context["form"]["title"].value() == "Night"
    assert on(TUESDAY).board != EASY
    desk.post(url("add"), form)
    assert on(TUESDAY).board == EASY


def test_an_editor_gets_verdicts_after_a_visitors_share(desk, monkeypatch):
    monkeypatch.setattr(work_limit, "QUICK_WORK", 1)
    monkeypatch.setattr(limits, "COSTLY_REQUESTS_PER_MINUTE", -1)
    with work_limit.slow_lane():
        assert "data-waiting" in verdict_on(desk, EASY).text
    assert "Level: easy" in verdict_on(desk, EASY).text


def test_choosing_another_board_without_javascript_drops_what_was_typed_for_the_last(desk):
    text, before = write_boards([EASY, OBLONG], "text"), whole_schedule()
    form = filled_in(desk, text, day=SUNDAY, title="First", author="Us")
    form |= hidden_fields(verdict_on(desk, text)) | {"which": 2}
    page = desk.post(url("add"), form)
    assert page.context["proposal"].judged.board == OBLONG
    assert not any(page.context["form"][name].value() for name in ("day", "title", "author"))
    assert whole_schedule() == before


@pytest.mark.parametrize("opened", ["[]", "{", '{"day": "2026-11-03", "text": 7}'])
def test_a_damaged_record_of_what_was_opened_is_no_server_error(desk, opened):
    assert verdict_on(desk, EASY, day=TUESDAY, opened=opened).status_code == 200
