"""A saved path is bounded in work and in bytes, and always ends at the answer."""

import pytest

from puzzles.engine.budget import Budget
from puzzles.games.boxes.game import GAME as BOXES
from puzzles.play import work_limit
from puzzles.play.offline import path
from tests.puzzles.boards import EASY, EASY_LAMPS, LAMPS, marks

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
CUT_SHORT = "More hints for this board need a connection."


def test_only_a_few_hints_are_sought_once_the_budget_is_spent(client, monkeypatch):
    [ones] = BOXES.formats.read("\n".join([",".join("1" * 12)] * 12))
    link, hint, budgets = BOXES.link_to(ones.board), BOXES.hint, []
    assert client.get(link).status_code == 200

    def watched(board, position, answer, budget, earlier):
        budgets.append(budget.left)
        return hint(board, position, answer, budget, earlier)

    monkeypatch.setattr(BOXES, "hint", watched)
    monkeypatch.setattr(Budget, "for_request", lambda: Budget(work_limit.QUICK_WORK + 1))
    *hints, last = client.get(f"{link}path/").json()
    assert hints
    assert 0 < sum(left < 0 for left in budgets) <= 4
    assert CUT_SHORT in last["html"]
    assert BOXES.play.describe(ones.board, BOXES.play.read(ones.board, last["marks"])).solved


def test_a_long_path_is_cut_short_at_the_limit(client, monkeypatch):
    monkeypatch.setattr(path, "MOST_BYTES", 2000)
    response = client.get(f"{LAMPS.link_to(EASY)}path/")
    assert 2000 < len(response.content) < 4000
    assert response.json()[-1]["marks"] == marks(EASY, EASY_LAMPS)


def test_a_dailys_path_is_whole(client):
    assert CUT_SHORT not in client.get("/picture/2026-11-01/path/").text
