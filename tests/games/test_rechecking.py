from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.budget import Budget
from puzzles.games.ladder.game import GAME
from puzzles.models import DailyBoard, PracticeBoard
from tests.contract.forms import Tab
from tests.contract.samples import TODAY

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def store(line, days_ahead, **fields):
    board = GAME.notation.read(line)
    daily = DailyBoard(game="ladder", day=TODAY + timedelta(days_ahead), **fields)
    daily.hold(board, GAME.judge(board, Budget.for_request()))
    daily.save()


def test_a_newly_avoided_word_leaves_the_boards_that_no_one_has_seen(settings):
    settings.LAMPSITE_GAMES, settings.LAMPSITE_FIRST_DAY = ["ladder"], TODAY
    store("wine beer", 0)
    store("wine cork", 1)
    store("wine cask", 2, revision=2)
    store("cold warm", 3)
    for line in ("wine vats", "head tail"):
        PracticeBoard.objects.create(game="ladder", grid=line, level="easy", size=4)
    settings.LAMPSITE_AVOID_WORDS = frozenset({"wine", "cord"})

    call_command("schedule", "--recheck", "--days=3", stdout=(output := StringIO()))

    published, remade, edited, sound = DailyBoard.objects.all()
    assert (published.grid, edited.grid, sound.grid) == ("wine beer", "wine cask", "cold warm")
    assert "wine" not in remade.answer
    assert "cord" not in sound.answer
    assert PracticeBoard.objects.get().grid == "head tail"
    first, second, _ = output.getvalue().splitlines()
    assert first.endswith("It was made again.")
    assert second.endswith("replace it at the desk.")


def store_before_its_shortcut(days_ahead):
    """Now `coat coot coop comp camp damp` is a move shorter."""
    day, answer = TODAY + timedelta(days_ahead), "coat,cost,cast,case,came,camp,damp"
    DailyBoard.objects.create(game="ladder", day=day, grid="coat damp", level="hard", answer=answer)


def test_a_published_par_stays_and_can_be_beaten(client, settings):
    settings.LAMPSITE_FIRST_DAY = TODAY
    store_before_its_shortcut(0)
    linked, daily = Tab(client, "/ladder/board/coat-damp/"), Tab(client, f"/ladder/{TODAY}/")
    for tab, left in ((linked, 4), (daily, 5)):
        tab.press("[value=hint]")
        assert f"{left} moves to the goal" in tab.page.text
    daily = Tab(client, f"/ladder/{TODAY}/")
    for word in ("coot", "coop", "comp", "camp", "damp"):
        daily.press("[name=add]", word)
    assert len(daily.page.select(".par li")) == 7
    assert daily.page.select_one("[data-stars]").text == "★★★"
    assert "You beat par" in daily.page.select_one("[data-summary]").text


def test_a_future_board_whose_par_can_be_beaten_is_made_again(settings):
    settings.LAMPSITE_GAMES, settings.LAMPSITE_FIRST_DAY = ["ladder"], TODAY
    store_before_its_shortcut(1)
    call_command("schedule", "--recheck", "--days=1", stdout=(output := StringIO()))
    assert "Its par of 6 can now be beaten. It was made again." in output.getvalue()
    assert not DailyBoard.objects.filter(grid="coat damp").exists()
