"""Hurried hands: no move is lost, misread or made by accident."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.every_game.conftest import (
    begins_with_a_tap,
    for_games,
    for_games_that,
    has_squares,
)
from tests.browser.players import Drag, Tap
from tests.browser.playing import (
    button,
    centre,
    draw_with_pen,
    entry,
    make,
    message,
    middle_of,
    moves_made,
    overlap,
    restart_button,
    square,
    stop_the_clock,
    swipe,
    touch,
)
from tests.contract.samples import lessons_of

pytestmark = pytest.mark.animated
CYRILLIC_UNDO = {"key": "я", "code": "KeyZ", "ctrlKey": True, "bubbles": True}


@for_games_that(begins_with_a_tap)
def test_a_rolled_key_and_a_mouse_that_slips_over_an_edge_both_count(new_page, game, moves):
    page = new_page(**DESKTOP)
    page.goto(f"/{game}/today/")
    make(page, moves[0])
    tapped = entry(page)["marks"]
    button(page, "Undo").click()

    box = square(page, *moves[0]).bounding_box()
    edge, middle = box["x"] + box["width"], box["y"] + box["height"] / 2
    page.mouse.move(edge - 2, middle)
    page.mouse.down()
    page.mouse.move(edge + 2, middle)
    page.mouse.up()
    assert entry(page)["marks"] == tapped
    button(page, "Undo").click()

    square(page, *moves[0]).focus()
    page.keyboard.down("Space")
    assert entry(page)["marks"] == tapped
    page.keyboard.press("ArrowRight")
    rolled = entry(page)["marks"]
    page.keyboard.up("Space")
    assert entry(page)["marks"] == rolled


@for_games_that(begins_with_a_tap)
def test_a_finger_that_slides_13_pixels_taps_where_it_landed(today, moves):
    make(today, moves[0])
    tapped = entry(today)["marks"]
    button(today, "Undo").tap()
    box = square(today, *moves[0]).bounding_box()
    x, y = box["x"] + box["width"] - 4, box["y"] + box["height"] / 2
    swipe(today, [(x, y), (x + 6, y), (x + 13, y)])
    assert entry(today)["marks"] == tapped


def test_a_pinch_whose_first_finger_slides_leaves_no_mark(today):
    board = today.locator(".game-board")
    before, box = board.aria_snapshot(), board.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    spreading = [[(x - 22 - gap, y), (x + 30 + gap, y)] for gap in range(0, 100, 20)]
    touch(today, [(x, y)], [(x - 11, y)], [(x - 22, y)], *spreading, [])
    assert (moves_made(today), board.aria_snapshot()) == (0, before)


@for_games("lamps", "ladder")  # One takes presses, and the other typing.
def test_shortcuts_undo_and_redo_in_any_layout(new_page, game, moves):
    page = new_page(**DESKTOP)
    page.goto(f"/{game}/today/")
    make(page, *moves[:2])
    page.locator("body").dispatch_event("keydown", CYRILLIC_UNDO)
    assert moves_made(page) == 1
    for keys, made in [("Control+y", 2), ("Meta+z", 1), ("Control+Shift+z", 2)]:
        page.keyboard.press(keys)
        assert moves_made(page) == made, keys


@for_games("lamps")
def test_a_double_tap_on_drop_drops_the_trial_and_no_more(today, moves):
    make(today, moves[0])
    before = entry(today)["marks"]
    button(today, "Trial").tap()
    make(today, moves[1])
    button(today, "Hint").tap()
    expect(button(today, "Apply")).to_be_visible()
    button(today, "Drop").dblclick()
    assert (entry(today)["marks"], entry(today)["bookmark"]) == (before, None)


@for_games_that(begins_with_a_tap)
def test_a_tap_before_the_script_arrives_is_kept(page, game, moves):
    page.route("**/game.js", lambda route: route.abort(), times=1)
    page.goto(f"/{game}/today/")
    with page.expect_navigation():
        square(page, *moves[0]).tap()
    page.reload()
    assert moves_made(page) == 1
    make(page, *moves[1:])
    expect(page.locator("[data-game][data-solved]")).to_be_visible()


@for_games("lamps", "ladder")
def test_a_hint_asked_before_the_script_arrives_is_given_and_counted_once(page, game):
    page.route("**/game.js", lambda route: route.abort(), times=1)
    page.goto(f"/{game}/today/")
    with page.expect_navigation():
        button(page, "Hint").tap()
    expect(message(page).locator(".note-head")).to_contain_text("Hint")
    assert entry(page)["hints"] == 1


@for_games_that(lambda game: lessons_of(game))
def test_a_swipe_over_any_board_of_the_guide_scrolls_and_marks_nothing(page, game):
    page.goto(f"/{game}/guide/")
    for board in page.locator("[data-game] .game-board").all():
        board.evaluate("board => board.scrollIntoView({block: 'center'})")
        before, box, top = board.aria_snapshot(), board.bounding_box(), page.evaluate("scrollY")
        x, y = box["x"] + box["width"] / 2, box["y"] + 20
        # The finger rests before it lifts, so that no fling runs on into the next swipe.
        swipe(page, [(x, y + min(step, 4) * 25) for step in range(16)])
        page.wait_for_function("top => scrollY < top - 30", arg=top)
        assert board.aria_snapshot() == before


@for_games_that(begins_with_a_tap)
def test_a_move_replaces_no_element_under_the_finger(today, moves):
    x, y = centre(today, *moves[0])
    under = today.evaluate_handle("([x, y]) => document.elementFromPoint(x, y)", [x, y])
    with today.expect_response("**/move/"):
        make(today, moves[0])
    assert under.evaluate("element => element.isConnected")


def ends_of(move):
    return list(move) if isinstance(move, Drag) else [move]


@for_games_that(has_squares)
def test_two_thumbs_that_overlap_both_tap_in_the_order_in_which_they_landed(today, moves):
    stop_the_clock(today)
    start = today.locator("[data-game]").get_attribute("data-start")
    first, second, *_ = (place for move in moves for place in ends_of(move))
    make(today, Tap(*first), Tap(*second))
    tapped = entry(today)["marks"]
    assert tapped != start
    for first_lifts_first in (True, False):
        restart_button(today).tap()
        assert entry(today)["marks"] == start
        thumbs = centre(today, *first), centre(today, *second)
        overlap(today, *thumbs, first_lifts_first=first_lifts_first)
        assert entry(today)["marks"] == tapped


@for_games("lamps")
def test_a_thumb_on_a_button_counts_once_beside_one_on_the_board(today, moves):
    stop_the_clock(today)
    make(today, moves[0])
    overlap(today, centre(today, *moves[1]), middle_of(button(today, "Undo")))
    assert (moves_made(today), len(entry(today)["redo"])) == (1, 1)


@for_games_that(has_squares)
def test_a_pen_on_a_desktop_taps_and_drags_to_a_win(new_page, game, moves):
    page = new_page(**DESKTOP)
    page.goto(f"/{game}/today/")
    for move in moves:
        draw_with_pen(page, *(centre(page, *place) for place in ends_of(move)))
    expect(page.locator("[data-game][data-solved]")).to_be_visible()
