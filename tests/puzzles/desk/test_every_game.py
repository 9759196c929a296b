"""The desk and its commands, on every registered game."""

import json
from datetime import timedelta

import pytest

from puzzles.admin.pages import desk_url
from puzzles.admin.playtest import playtest_url
from puzzles.editing import changes, invitations
from puzzles.editing.candidates import make_candidates, progress_for
from puzzles.engine.board import Labelled
from puzzles.models import CandidateSearch, DailyBoard
from tests.contract.conftest import GAMES
from tests.contract.forms import parse
from tests.contract.samples import sample_of
from tests.puzzles.desk.samples import (
    MIDNIGHT,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    edit_form,
    hidden_fields,
    log_in,
    make_editor,
    run,
    save,
    seen,
)

every_game = pytest.mark.parametrize("game", GAMES, ids=str)


@pytest.fixture
def editor(db, clock):
    return make_editor("editor")


@pytest.fixture
def desk(client, editor):
    return log_in(client, editor)


@pytest.fixture
def two_days(db):
    for game in GAMES:
        sample_of(game).store(TUESDAY)
        sample_of(game, seed=1).store(WEDNESDAY)


def daily_of(game, day=TUESDAY):
    return DailyBoard.objects.of(game).get(day=day)


def as_text(game, board):
    return game.formats.write([Labelled(board)], "text")


def reviews(day):
    return [daily_of(game, day).review for game in GAMES]


@every_game
def test_a_credit_reads_as_it_was_typed_in_the_list_and_on_its_page(desk, game):
    daily = sample_of(game).store(TUESDAY)
    DailyBoard.objects.update(title="<i>Dusk</i>", author="Salt & Pepper")
    for page in (desk_url("changelist", game=game), desk_url("change", daily.pk)):
        credit = parse(desk.get(page).text).select_one(".credit")
        assert credit.text == "“<i>Dusk</i>” by Salt & Pepper"


@every_game
def test_a_boards_pages_show(desk, game):
    daily = sample_of(game).store(TUESDAY)
    sample_of(game, seed=1).store(WEDNESDAY)
    pages = [
        *(desk_url(name, daily.pk) for name in ("change", "replace")),
        *(desk_url(name, game=game) for name in ("calendar", "changelist")),
        desk_url("swap", daily.pk, other=WEDNESDAY),
        f"{playtest_url(daily)}step/1/",
    ]
    for page in pages:
        assert 'role="img"' in desk.get(page).text, page
    for page in (playtest_url(daily), f"/playtest/{invitations.token_for(daily)}/"):
        assert f'data-game="{game}"' in desk.get(page).text


@every_game
def test_a_board_is_edited_and_put_on_a_day(desk, game):
    board = sample_of(game).board
    form = {"text": as_text(game, board), "title": "Night"}
    target = desk.post(desk_url("verdict", game=game), form).context["proposal"].target
    desk.post(desk_url("add", game=game), form | {"place": target.token})
    daily = daily_of(game, target.seen.day)
    assert (game.notation.canonical(daily.board), daily.title) == (
        game.notation.canonical(board),
        "Night",
    )


@every_game
def test_a_new_credit_keeps_a_generated_board_with_its_flag_and_guest_link(desk, game):
    daily = sample_of(game).store(TUESDAY, review="flagged", note="Dull")
    link = f"/playtest/{invitations.token_for(daily)}/"
    save(desk, edit_form(desk, daily) | {"author": "Us"}, game)
    now = daily_of(game)
    assert (now.grid, now.review, now.note) == (daily.grid, "flagged", "Dull")
    assert (now.title, now.author, now.licence) == ("", "Us", "")
    assert desk.get(link).status_code == 200


@pytest.mark.parametrize("game", [game for game in GAMES if game.drawing_tool], ids=str)
def test_a_sketch_reads_back_as_its_board(desk, game):
    tool, board = game.drawing_tool, sample_of(game).board

    def proposal(**form):
        return desk.post(desk_url("verdict", game=game), form).context["proposal"]

    def written(rows):
        return "\n".join(map(tool.gap.join, rows))

    rows = json.loads(proposal(text=as_text(game, board)).sketch_json)["rows"]
    symbols = {ink.symbol for ink in tool.inks} | set(map(str, range(1, tool.largest_number + 1)))
    assert {symbol for row in rows for symbol in row} <= symbols
    assert game.notation.canonical(
        proposal(drawn=written(rows)).judged.board
    ) == game.notation.canonical(board)
    assert proposal(drawn=written([[tool.inks[0].symbol] * 5] * 5)).target is None


@every_game
def test_a_candidate_replaces_a_board(desk, game):
    daily = sample_of(game).store(TUESDAY)
    fresh = game.notation.write(sample_of(game, seed=1).board)
    search = CandidateSearch.objects.create(game=game.slug, day=TUESDAY, grids=[fresh] * 3)
    make_candidates(search.pk)
    made = progress_for(game, TUESDAY).grids[3]
    form = hidden_fields(desk.get(desk_url("replace", daily.pk)))
    desk.post(desk_url("choose", daily.pk), form | {"grid": made})
    assert daily_of(game).grid == made


@every_game
def test_what_is_imported_is_exported(editor, game):
    boards = [sample_of(game, seed=seed).board for seed in range(2)]
    text = game.formats.write([Labelled(boards[0], "Night"), Labelled(boards[1])], "text")
    assert "Boards stored: 2" in run("import_boards", text, "--game", game, "--start", TUESDAY)
    assert DailyBoard.objects.of(game).count() == DailyBoard.objects.count() == 2
    assert daily_of(game).title == "Night"
    for name in game.formats.writers:
        for titles in ([], ["--titles"]):
            file = run(
                "export_boards", "--game", game, "--include-future", "--format", name, *titles
            )
            read = [game.notation.canonical(found.board) for found in game.formats.read(file)]
            assert read == list(map(game.notation.canonical, boards))


def test_a_week_shows_every_game_and_is_approved_by_the_day(desk, two_days):
    page = desk.get(desk_url("next_week"))
    assert page.text.count('role="img"') == 2 * len(GAMES)
    assert "Approve Tuesday" in page.text
    form = hidden_fields(page)
    desk.post(desk_url("approve_set", TUESDAY), form | {"then": "week"})
    assert (set(reviews(TUESDAY)), set(reviews(WEDNESDAY))) == ({"approved"}, {"unreviewed"})
    page = desk.post(desk_url("approve_set", TODAY), form | {"then": "whole-week"}, follow=True)
    assert page.redirect_chain == [(desk_url("week", TODAY), 302)]  # At the top, by its messages.
    assert {message.level_tag for message in page.context["messages"]} == {"success"}
    assert set(reviews(WEDNESDAY)) == {"approved"}


def test_approving_a_day_keeps_its_flags_and_goes_on(desk, editor, two_days):
    changes.flag(editor, seen(TUESDAY, GAMES[0]), "Dull")
    page = desk.get(desk_url("day", TUESDAY))
    assert page.text.count('role="img"') == 2 * len(GAMES)
    reply = desk.post(desk_url("approve_set", TUESDAY), hidden_fields(page) | {"then": "next"})
    assert reply.url == desk_url("day", WEDNESDAY)
    assert reviews(TUESDAY) == ["flagged"] + ["approved"] * (len(GAMES) - 1)


def test_approving_a_day_leaves_what_the_editor_has_not_seen(desk, editor, two_days, clock):
    form = hidden_fields(desk.get(desk_url("day", WEDNESDAY))) | {"then": "next"}
    days = (seen(day, GAMES[0]) for day in (TUESDAY, WEDNESDAY))
    changes.swap(make_editor("colleague"), *days)
    page = desk.post(desk_url("approve_set", WEDNESDAY), form, follow=True)
    assert page.redirect_chain == [(desk_url("day", WEDNESDAY), 302)]
    assert "Changed by colleague" in page.text
    assert reviews(WEDNESDAY) == ["unreviewed"] + ["approved"] * (len(GAMES) - 1)

    form = hidden_fields(desk.get(desk_url("day", TUESDAY)))
    clock.move_to(MIDNIGHT + timedelta(seconds=1))
    assert "is published" in desk.post(desk_url("approve_set", TUESDAY), form, follow=True).text
    assert set(reviews(TUESDAY)) == {"unreviewed"}


def test_a_game_that_is_off_has_no_desk(desk, two_days, settings):
    off = daily_of(GAMES[-1])
    assert desk.get(desk_url("change", off.pk)).status_code == 200
    link = f"/playtest/{invitations.token_for(off)}/"
    settings.LAMPSITE_GAMES = [game.slug for game in GAMES[:-1]]
    for page in (desk_url("change", off.pk), desk_url("add", game=off.game), link):
        assert desk.get(page).status_code == 404
    assert desk.get(desk_url("changelist")).context["cl"].result_count == 2 * len(GAMES) - 2
