"""The stateless fragments, and the same moves through plain forms."""

import html
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzles.engine.budget import Budget
from tests.contract.forms import parse
from tests.puzzles.boards import EASY, EASY_LAMPS, LAMPS, MONDAY, SUNDAY, judged, marks, store

PAGE = "/lamps/2026-11-02/"


@pytest.fixture(autouse=True)
def _today(db, clock):
    store(MONDAY)


def ask(client, action, **position):
    response = client.post(f"{PAGE}move/", {"action": action, "marks": marks(**position)})
    assert response.status_code == 200
    return response.text


def squares_with(reply, board=EASY, **wanted):
    looks = json.loads(html.unescape(re.search('data-looks="(.*?)"', reply)[1]))
    return sorted(
        board.place(int(n)) for n, look in looks.items() if wanted.items() <= look.items()
    )


def drawn_as(client, state, **position):
    """The squares in this state on the page that a plain form gets. Scripts paint their own."""
    page = parse(client.post(PAGE, {"marks": marks(), "apply": marks(**position)}).text)
    squares = page.select(f'[data-state="{state}"]')
    return [(int(square["data-row"]), int(square["data-col"])) for square in squares]


def test_lamps_that_light_each_other_clash_with_the_squares_between(client):
    lamps = [(2, 7), (5, 7)]
    assert drawn_as(client, "clashing", lamps=lamps) == [(2, 7), (3, 7), (4, 7), (5, 7)]
    assert "Two lamps light each other in column 7." in ask(client, "move", lamps=lamps)


def test_a_wall_between_two_lamps_is_no_clash(client):
    assert drawn_as(client, "clashing", lamps=[(2, 1), (2, 4)]) == []


def test_walls_fade_at_their_number_and_clash_above_it(client):
    lamps = [(1, 4), (3, 1)]
    assert drawn_as(client, "satisfied", lamps=lamps) == [(1, 5), (5, 6)]
    assert drawn_as(client, "overfull", lamps=lamps) == [(3, 2)]
    assert "the 0 in row 3, column 2" in ask(client, "move", lamps=lamps)


def test_dots_never_affect_a_win(client):
    assert "data-solved" in ask(client, "move", lamps=EASY_LAMPS, dots=[(1, 1)])
    assert "data-solved" not in ask(client, "move", lamps=EASY_LAMPS[1:], dots=EASY_LAMPS[:1])


def test_a_lit_board_with_a_short_number_says_what_is_missing(client):
    response = client.post("/lamps/board/3x3-d4d/move/", {"marks": "o-------o"})
    assert "Every square is lit, but the 4 in row 2, column 2 is short" in response.text


def test_check_counts_wrong_marks_and_never_shows_which(client):
    reply = ask(client, "check", lamps=[(1, 1), (7, 6)], dots=[(1, 4), (3, 6), (7, 1)])
    assert "1 wrong lamp and 2 wrong dots" in reply
    assert "data-helped" in reply
    assert squares_with(reply) == []


def test_check_refuses_a_clash_at_no_cost(client):
    reply = ask(client, "check", lamps=[(1, 1), (1, 2)])
    assert "Clear the clash first" in reply
    assert "data-helped" not in reply


@pytest.mark.parametrize(("kind", "place"), [("lamps", (1, 1)), ("dots", (1, 4))])
def test_a_hint_points_at_a_wrong_mark_and_reasons_nothing_from_it(client, kind, place):
    reply = ask(client, "hint", **{kind: [place]})
    assert squares_with(reply, hint="mistake") == [place]
    assert squares_with(reply, hint="target") == []
    assert f'name="apply" value="{marks()}"' in reply


def test_a_what_if_hint_numbers_its_chain_on_the_board():
    position = LAMPS.play.read(SUNDAY, marks(SUNDAY, dots=[(2, 4), (3, 3), (4, 4)]))
    hint = LAMPS.hint(SUNDAY, position, judged(SUNDAY).answer, Budget.for_request(), 0)
    assert "What if" in hint.title
    end = next(step for step in (*hint.chain, hint) if "conflict" in step.looks_json)
    links = {look.get("link"): look.get("hint") for look in end.looks.values()}
    assert links["?"] == "target"
    assert "1" in links


def test_the_replay_opens_only_for_a_solved_position(client):
    assert client.post(f"{PAGE}replay/", {"marks": marks()}).status_code == 400
    frames = client.post(f"{PAGE}replay/", {"marks": marks(lamps=EASY_LAMPS)}).text
    assert "Step 1 of" in frames
    assert "nothing was guessed" in frames


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({}, "0 squares, but the board has 49"),
        ({"marks": "-" * 50}, "50 squares"),
        ({"marks": "-" * 8 + "1" + "-" * 40}, "Row 2, column 2"),
        ({"marks": marks(lamps=[(1, 5)])}, "Row 1, column 5 is a wall"),
        ({"marks": marks(), "action": "cheat"}, "action"),
    ],
)
@pytest.mark.parametrize("path", [PAGE, f"{PAGE}move/"])
def test_a_malformed_position_is_a_400_with_a_reason(client, path, form, reason):
    response = client.post(path, form)
    assert response.status_code == 400
    assert reason in response.text


FIELDS = st.sampled_from(
    ["marks", "past", "future", "square", "apply", "action", "helped", "hints"]
)
VALUES = st.text(max_size=60) | st.text("-ox", min_size=49, max_size=49) | st.just("undo")


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(form=st.dictionaries(FIELDS, VALUES), path=st.sampled_from(["", "move/", "replay/"]))
def test_no_form_is_a_server_error(client, form, path):
    assert client.post(PAGE + path, {"marks": marks()} | form).status_code in (200, 400)


def test_a_plain_form_keeps_its_history_inside_the_body_limit(client):
    form = {"marks": marks(), "past": " ".join([marks(dots=[(1, 1)])] * 99), "square": "1,2"}
    turn = client.post(PAGE, form).context["turn"]
    assert (turn.marks, turn.past[-1], len(turn.past)) == (marks(lamps=[(1, 2)]), marks(), 40)
