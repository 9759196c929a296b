"""The solver page and the guide."""

import pytest
from playwright.sync_api import expect

from lightsout.engine.pattern import Pattern
from tests.browser.checks import add_latency, assert_accessible, assert_fits_320
from tests.browser.conftest import DESKTOP
from tests.browser.playing import button, square
from tests.browser.switch import lights_on, tap_all

ONE_CORNER = "10000-00000-00000-00000-00000"


def outlined(page):
    cells = page.get_by_role("gridcell").evaluate_all(
        "all => all.map(cell => cell.dataset.outline)"
    )
    return Pattern.of(lights_on(page).size, (index for index, shown in enumerate(cells) if shown))


def test_paint_a_pattern_and_see_a_shortest_solution(page):
    page.goto("/switch/solver/")
    add_latency(page)
    tap_all(page, [(1, 1), (1, 2), (2, 1), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)])
    expect(page.get_by_text("A shortest solution has 2 presses")).to_be_visible()
    expect(page.get_by_text("4 solutions in all")).to_be_visible()
    assert list(outlined(page)) == [0, 12]
    page.reload()
    page.get_by_role("link", name="Play this pattern").tap()
    expect(button(page, "Hint")).to_be_visible()
    assert lights_on(page) == Pattern(5).after([0, 12])


def test_an_unsolvable_link_leads_to_the_reason(page):
    page.goto(f"/switch/pattern/{ONE_CORNER}/")
    page.get_by_role("link", name="See why in the solver").tap()
    expect(page.get_by_text("No solution.")).to_be_visible()
    lights, quiet = lights_on(page), outlined(page)
    assert lights.after(quiet) == lights
    assert len(quiet & lights) % 2 == 1


@pytest.mark.parametrize("scripts", [True, False])
def test_sizes_keep_the_painting_and_text_can_be_pasted(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(f"/switch/solver/?pattern={ONE_CORNER}")
    page.get_by_label("Board size").select_option("12")
    button(page, "Solve").tap()
    expect(page.get_by_role("gridcell")).to_have_count(144)
    square(page, 12, 12).tap()
    expect(page.locator('[data-on="true"]')).to_have_count(2)
    button(page, "All on").tap()
    expect(page.get_by_text("A shortest solution has 72 presses")).to_be_visible()
    button(page, "Clear").tap()
    expect(page.get_by_text("The board is dark")).to_be_visible()

    page.get_by_text("Type or paste a pattern").tap()
    page.get_by_role("textbox").fill("0 1 0\n1 1 1\n0 1 0\n")
    button(page, "Use this pattern").tap()
    expect(page.get_by_text("exactly 1 solution")).to_be_visible()
    assert list(outlined(page)) == [4]


@pytest.mark.parametrize("scripts", [True, False])
def test_pressing_the_outlined_cells_clears_the_board(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(f"/switch/solver/?pattern={Pattern(5).after([0, 12, 19])}")
    page.get_by_role("radio", name="Press").check()
    for left in (3, 2, 1):
        cells = page.get_by_role("gridcell", name="press here")
        expect(cells).to_have_count(left)
        cells.first.tap()
    expect(page.get_by_text("The board is dark")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_neither_a_smaller_size_nor_a_typo_throws_the_pattern_away(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    painted = Pattern.of(5, [0, 4, 24])
    page.goto(f"/switch/solver/?pattern={painted}")
    for size in (3, 5):
        page.get_by_label("Board size").select_option(str(size))
        button(page, "Solve").tap()
        expect(page.get_by_role("gridcell")).to_have_count(size * size)
    assert lights_on(page) == painted
    page.get_by_text("Type or paste a pattern").tap()
    page.get_by_role("textbox").fill("010\n1l1\n010")
    button(page, "Use this pattern").tap()
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    expect(page.get_by_role("textbox")).to_have_value("010\n1l1\n010")
    assert lights_on(page) == painted


def test_a_mouse_paints_a_stroke(new_page):
    page = new_page(**DESKTOP)
    page.goto("/switch/solver/")
    square(page, 1, 1).hover()
    page.mouse.down()
    for column in (2, 3, 2, 1):
        square(page, 1, column).hover()
    page.mouse.up()
    square(page, 5, 5).click()
    assert list(lights_on(page)) == [0, 1, 2, 24]


def test_step_through_the_chase(page):
    page.goto("/switch/guide/")
    demonstration = page.get_by_role("group", name="Chasing, step by step")
    frame = demonstration.get_by_role("figure")
    steps = demonstration.locator("figure").count()
    for step in range(1, steps):
        expect(frame).to_contain_text(f"Step {step} of {steps}")
        button(page, "Next step").tap()
    expect(frame.locator('[data-on="true"]')).to_have_count(0)
    expect(button(page, "Next step")).to_be_disabled()
    button(page, "Previous step").tap()
    expect(demonstration.get_by_role("status")).to_contain_text(f"Step {steps - 1} of {steps}")


def test_a_printed_board_is_black_on_white_without_its_buttons(page):
    page.emulate_media(media="print", color_scheme="dark")
    page.goto(f"/switch/solver/?pattern={ONE_CORNER}")
    for column in (1, 2, 3):
        expect(square(page, 1, column)).to_have_css("background-color", "rgb(255, 255, 255)")
    disc = "cell => getComputedStyle(cell, '::before').backgroundColor"
    assert square(page, 1, 1).evaluate(disc) == "rgb(0, 0, 0)"
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(
    "path",
    [
        f"solver/?pattern={ONE_CORNER}",
        f"solver/?pattern={Pattern.full(12)}",
        "solver/?pattern=101-01",
        f"pattern/{ONE_CORNER}/",
        "pattern/010-111-010/",
    ],
)
def test_pages_are_accessible_and_narrow(page, path):
    page.goto(f"/switch/{path}")
    assert_accessible(page)
    assert_fits_320(page)
