"""In the pseudo-language, no page of any game has English left on it."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils.translation import trans_real

from lampsite.core import language
from puzzles.engine.budget import Budget
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.printing.clippings import answer_clipping, puzzle_clipping
from tests.contract.forms import parse
from tests.contract.samples import TODAY, addresses_of, damaged
from tests.contract.test_playing import follow_hints, press_at_random
from tests.languages import pseudo
from tests.languages.pseudo import words_of

pytestmark = pytest.mark.sqlite_only
# Other programs' names for the games, and the lines that show how to write a word game.
QUOTED_IN_REFUSALS = (
    "Light Up Rectangles Bridges Pattern Solo cold warm cal tubm doge calm tube dog"
)


@pytest.fixture(scope="module")
def translation():
    return pseudo.translation()


@pytest.fixture(autouse=True)
def _pseudo_language(settings, monkeypatch, translation):
    monkeypatch.setitem(trans_real._translations, pseudo.CODE, translation)
    settings.LAMPSITE_LANGUAGE = pseudo.CODE


def english_in(*pages, names=()):
    texts = [text for page in pages for text in pseudo.texts_in(parse(page))]
    return pseudo.unmarked(texts, names)


def test_unmarked_text_is_found():
    page = f'<p>{pseudo.in_greek("Marked")}</p><p>Forgotten</p><img alt="Also this">'
    assert english_in(page) == ["Also this", "Forgotten"]


def test_a_games_pages(daily, client):
    game = daily.game
    pages = [client.get(address).text for address in (*addresses_of(daily), f"/{game}/embed/")]
    assert english_in(*pages, names=words_of(daily)) == []


def test_the_sites_own_pages(db, clock, client, settings):
    settings.LAMPSITE_SOLVE_TIMES = True
    addresses = ["/today/", "/record/", "/privacy/", "/offline/", "/nowhere/"]
    addresses += [f"/lamps/embed/?day={TODAY + timedelta(1)}", "/playtest/lost/"]
    pages = [client.get(address, follow=True).text for address in addresses]
    assert english_in(*pages) == []


def test_replies_to_moves_and_the_win(daily, client):
    page = f"/{daily.game}/{TODAY}/"
    forms = [
        {"marks": daily.marks(position), "action": action}
        for position in (daily.start, press_at_random(daily, 20), daily.answer)
        for action in ("hint", "check" if daily.game.has_check else "move")
    ]
    pages = [client.post(page, form).text for form in forms]
    pages.append(client.post(f"{page}replay/", forms[-1]).text)
    pages.append(client.post(page, {"marks": "?"}).text)
    assert english_in(*pages, names=words_of(daily)) == []


def test_every_hint_and_step_of_every_level(sample):
    with language.for_players():
        replies = follow_hints(sample, sample.start)
        frames = sample.game.replay(sample.board, sample.answer, Budget.for_request())
        replies += [frame.reply for frame in frames]
        texts = [
            str(text)
            for reply in replies
            for step in (reply, *reply.chain)
            for text in (step.title, step.text)
        ]
    assert pseudo.unmarked(texts, words_of(sample)) == []


def test_refusals_of_a_players_own_board(easy, db, clock, client):
    game, refusals = easy.game, []
    for text in damaged(game.notation.write(easy.board), 8):
        page = parse(client.post(f"/{game}/more/", {"text": text}).text)
        quoted = re.findall("[a-z]+", text.lower())
        said = [error.get_text() for error in page.select("#own-error")]
        refusals += said
        assert pseudo.unmarked(said, [*quoted, *QUOTED_IN_REFUSALS.split()]) == []
    assert refusals


def test_a_printed_puzzle(easy, db, clock):
    with language.for_players():
        puzzle = Puzzle.of_daily(easy.store(TODAY), Setting.DAILY, "/")
        clippings = [puzzle_clipping(puzzle, "/"), answer_clipping(puzzle)]
    assert english_in(*clippings, names=words_of(easy)) == []


def test_a_refusal_on_the_way_to_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    refusal = client.get("/", headers={"Host": "not a host"})
    assert (refusal.status_code, english_in(refusal.text)) == (400, [])


@pytest.mark.parametrize(("size", "status"), [(1, 403), (100_000, 413)])
def test_a_refused_form(size, status):
    refusal = Client(enforce_csrf_checks=True).post("/feed.xml", {"text": "x" * size})
    assert (refusal.status_code, english_in(refusal.text, names=["kB"])) == (status, [])


def test_staff_are_told_why_a_form_was_refused():
    refusal = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert "try again. (CSRF cookie not set.)" in refusal.text
