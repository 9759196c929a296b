"""The archive, practice, sharing, the guide and printing."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from puzzles.engine.bits import members
from puzzles.schedule import practice
from tests.browser import checks
from tests.browser.lamps import expect_marks, solve, tap
from tests.browser.playing import (
    button,
    expect_stars,
    follow_menu,
    put_record,
    result,
    win,
)
from tests.puzzles.boards import (
    EASY,
    EASY_LAMPS,
    LAMPS,
    MONDAY,
    TINY,
    TINY_LAMPS,
    WORKED_EXAMPLE,
    judged,
    store,
)

CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(autouse=True)
def _boards(transactional_db, clock):
    store(MONDAY)
    store(date(2026, 10, 27), TINY)


def answer_of(board):
    return [board.place(lamp) for lamp in members(judged(board).answer.lamps)]


def test_the_archive_shows_what_this_browser_started_and_solved(page):
    page.goto("/")
    tap(page, (1, 1))
    page.get_by_role("link", name="Archive").tap()
    page.get_by_role("link", name="No. 4 Easy").tap()
    page.wait_for_url("**/2026-10-27/")
    solve(page, TINY_LAMPS)
    page.go_back()
    expect(page.get_by_role("link", name="No. 4 Easy 3 stars out of 3")).to_be_visible()
    expect(page.get_by_role("link", name="No. 10 Easy started")).to_be_visible()


def test_previous_next_and_a_random_unsolved_board(page):
    page.goto("/")
    heading = page.get_by_role("heading", level=1)
    for name, number in (("Previous", 9), ("Next", 10)):
        follow_menu(page, name)
        expect(heading).to_have_text(f"Lamps No. {number}")
        page.wait_for_load_state()
    expect(page.locator("[rel=next]")).to_have_count(0)
    for day in (MONDAY - timedelta(back) for back in range(10) if back != 6):
        put_record(page, f"lamps:{day}", result=result())
    follow_menu(page, "A random one I have not solved")
    page.wait_for_url("**/2026-10-27/")
    follow_menu(page, "A random one I have not solved")
    expect(page.get_by_text("You have solved every other board.")).to_be_visible()


def test_a_practice_board_has_a_link_that_opens_anywhere(page, new_page):
    page.goto("/lamps/more/")
    page.get_by_label("Middle").check()
    page.get_by_label("Size").select_option("5")
    button(page, "New board").tap()
    expect(page.get_by_text("Practice · Middle")).to_be_visible()
    friend = new_page()
    friend.goto(page.url)
    win(friend)
    expect_stars(friend, 3)
    page.goto("/lamps/more/")
    expect(page.get_by_label("Middle")).to_be_checked()


def test_try_again_retries_by_itself(page, monkeypatch):
    boards = iter([None, None, EASY])
    monkeypatch.setattr(practice, "make", lambda *_: next(boards))
    assert page.goto("/lamps/more/new/?level=easy&size=7").status == 202
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_pasted_board_plays_with_hints(page):
    page.goto("/lamps/more/")
    page.get_by_label("Paste a board").fill("1\t\t\t\n\tx\t0\t\n\t\t\tx\n")
    button(page, "Play this board").tap()
    expect(page.get_by_text("Open in puzz.link")).to_have_attribute(
        "href", "https://puzz.link/p?akari/4/3/bh.ah./"
    )
    button(page, "Hint").tap()
    button(page, "Apply").tap()
    expect_marks(page, "dot", [(1, 3), (2, 4), (3, 3)])


def test_a_copied_result_has_no_spoiler_and_its_link_lasts(new_page, clock, live_server):
    page = new_page(permissions=CLIPBOARD)
    page.goto("/")
    solve(page)
    expect(page.locator("[data-countdown]")).to_have_text(re.compile(r"New puzzles in 1[12] h"))
    button(page, "Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    name, score, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert name == "Lamps No. 10 · 2026-11-02"
    assert re.fullmatch(r"★★★ \d+:\d\d", score)
    assert link.startswith(f"{live_server.url}/lamps/2026-11-02/?shared#beat=3-")
    clock.move_to(datetime(2027, 1, 5, tzinfo=UTC))
    friend = new_page()
    friend.goto(link)
    solve(friend, EASY_LAMPS)


def test_share_uses_the_systems_sheet_and_copy_works_without_the_clipboard_api(page):
    page.add_init_script(
        "navigator.share = async data => { window.shared = data.text };"
        "Object.defineProperty(navigator, 'clipboard', {value: undefined})"
    )
    page.goto("/")
    solve(page)
    button(page, "Share result").tap()
    button(page, "Copy").tap()
    expect(page.locator("[data-share-text]")).to_have_value(page.evaluate("window.shared"))
    expect(page.get_by_text("Copied.")).to_be_visible()


def test_share_shows_and_copies_the_result_where_there_is_no_sheet(new_page):
    page = new_page(permissions=CLIPBOARD)
    page.add_init_script("navigator.share = undefined")
    page.goto("/")
    solve(page)
    button(page, "Share result").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Lamps No. 10")
    expect(page.get_by_role("textbox", name="The text to share")).to_have_value(copied)


def test_the_guides_boards_play_apart_and_save_nothing(page):
    page.goto("/lamps/guide/")
    lessons = page.locator("[data-setting=lesson]")
    titles = ["Counting", "Only light", "A 2 at an edge", "What if"]
    for lesson, title in zip(lessons.all(), titles, strict=True):
        button(lesson, "Hint").tap()
        expect(lesson.locator(".note-head")).to_contain_text(title)
    solve(lessons.first, answer_of(LAMPS.notation.read(lessons.first.get_attribute("data-board"))))
    expect(lessons.last.locator('[data-mark="lamp"]')).to_have_count(0)
    assert page.evaluate("localStorage.length") == 0


def test_the_worked_example_steps_to_its_answer(page):
    page.goto("/lamps/guide/")
    example = page.locator("[data-setting=example]")
    for _ in range(example.locator("[data-frames] > *").count() - 1):
        button(example, "Next step").tap()
    expect_marks(example, "lamp", answer_of(WORKED_EXAMPLE))


@pytest.mark.parametrize(("path", "boards"), [("/", 1), ("/lamps/week/2026-10-26/", 7)])
def test_boards_print_in_black_and_white_on_one_sheet(new_page, path, boards):
    page = new_page(color_scheme="dark")
    page.goto("/")
    tap(page, (1, 1), (1, 2))
    page.goto(path)
    page.emulate_media(media="print")
    expect(page.locator(".board")).to_have_count(boards)
    expect(page.get_by_role("button")).to_have_count(0)
    colours = page.locator(".board > * > *").evaluate_all(
        "squares => squares.map(square => getComputedStyle(square).backgroundColor)"
    )
    assert set(colours) == {"rgb(0, 0, 0)", "rgb(255, 255, 255)"}
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/lamps/archive/",
        "/lamps/more/",
        "/lamps/more/new/?size=99",
        "/lamps/more/new/?level=easy&size=14",
        "/lamps/board/2x2-d/",
        "/today/",
        "/lamps/stats/",
        "/lamps/week/2026-10-26/",
        "/lamps/2030-01-01/",
    ],
)
def test_each_page_is_accessible_narrow_and_private(page, live_server, path):
    page.goto("/privacy/")
    put_record(page, "lamps:2026-10-27", level="easy", result=result())
    put_record(page, "lamps:2026-11-02", startedOn="2026-11-02")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    response = page.goto(path)
    checks.assert_accessible(page)
    checks.assert_fits_320(page)
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert all(url.startswith(live_server.url) for url in requested)
    assert page.context.cookies() == []
    assert page.title().endswith(" · Lampsite")
    assert page.locator("meta[name=description], meta[name=robots]").count()


def test_the_calendars_text_is_large_enough_to_read(page):
    page.goto("/lamps/archive/")
    sizes = page.locator(".month a *").evaluate_all(
        "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 12


def test_every_state_of_play_is_accessible(page):
    page.goto("/")
    button(page, "Trial").tap()
    tap(page, (1, 1), (3, 1))
    button(page, "Hint").tap()
    expect(button(page, "Apply")).to_be_visible()
    checks.assert_accessible(page)
    button(page, "Drop").tap()
    solve(page)
    checks.assert_accessible(page)
    button(page, "Replay").tap()
    expect(page.locator("[data-current]")).to_be_visible()
    checks.assert_accessible(page)
    checks.assert_fits_320(page)
