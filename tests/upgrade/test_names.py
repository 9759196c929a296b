"""Every address, command, flag, setting and Python name that the releases' user docs show."""

import os
import re
import subprocess
import sys

import pytest
from django.core.management import get_commands, load_command_class

from puzzles.models import DailyBoard
from tests.services.site import PROJECT
from tests.upgrade.release import LAST_DAY, SECOND, SEVEN_GAMES, rows_in

PAGES = """
    / /today/ /record/ /lamps/stats/ /privacy/ /feed.xml /manifest.webmanifest /sitemap.xml
    /robots.txt /admin/login/
    /lamps/2026-11-02/?shared /lamps/archive/2026-10/ /lamps/week/2026-11-02/
    /lamps/board/4x3-1dB0dB/
    /switch/ /switch/?size=4 /switch/pattern/11000-10100-01110-00100-00000/
    /switch/solver/ /switch/solver/?pattern=010-111-010
"""
PAGES_OF_EACH_GAME = """
    today/ 2026-11-02/ 2026-11-02/board.png 2026-11-02/board.svg archive/ more/ guide/ embed/ stats/
"""
EVENTS_OF_EACH_GAME = "start solve share arrive archive-solve quick-solve"
FLAGS = {
    "serve": "--host --port --only",
    "schedule": "--days --recheck",
    "generate": "--game --level --size --count --seed --format",
    "solve": "--game --json --count-only",
    "switch_solve": "--json",
    "import_boards": "--game --start --every --author --no-titles --dry-run",
    "export_boards": "--game --format --include-future --start --end --titles",
    "backup": "",
    "restore": "",
}
SETTINGS = """
    ALLOWED_HOSTS AVOID_WORDS AVOID_WORDS_FILE DATA_DIR DEBUG EMBED_ORIGINS FIRST_DAY GAMES
    HSTS_PRELOAD HTTPS LANGUAGE NAME PROXIES RATE_LIMIT SECRET_KEY SECRET_KEY_FILE SOLVE_TIMES
    TALLIES THEME_DIR TIME_ZONE TLS_CERT TLS_KEY URL WEB_PROCESSES
"""
PROGRAM = """
import puzzles.engine.board
from puzzles.engine.formats import read_boards, write_board

[board] = read_boards("4x3:1dB0dB")
assert read_boards(b"4x3:1dB0dB") == [board]
print(write_board(board, "puzzlink"))
try:
    read_boards("4x3:1d")
except puzzles.engine.board.BoardError:
    print("Refused")
"""


@pytest.fixture
def _todays_boards(db, clock):
    for (model, _), row in rows_in(SECOND.backup("sqlite")).items():
        if model == "puzzles.dailyboard" and row["day"] == LAST_DAY:
            DailyBoard.objects.create(**row)


def assert_all_answer(ask, addresses, status):
    assert {each: ask(each).status_code for each in addresses} == dict.fromkeys(addresses, status)


@pytest.mark.usefixtures("_todays_boards")
def test_the_sites_addresses(client):
    assert_all_answer(client.get, PAGES.split(), 200)
    assert_all_answer(client.post, ["/tally/set-done/", "/tally/reminder-add/"], 204)
    assert client.get("/admin/").url.startswith("/admin/login/")
    assert client.get("/lamps/more/new/?level=easy&size=5").url.startswith("/lamps/board/5x5-")


@pytest.mark.usefixtures("_todays_boards")
@pytest.mark.parametrize("game", SEVEN_GAMES)
def test_each_games_addresses(client, game):
    assert_all_answer(client.get, [f"/{game}/{page}" for page in PAGES_OF_EACH_GAME.split()], 200)
    assert f'data-game="{game}"' in client.get(f"/{game}/", follow=True).text
    prefix = "lamp" if game == "lamps" else game
    events = [f"/tally/{prefix}-{event}/" for event in EVENTS_OF_EACH_GAME.split()]
    assert_all_answer(client.post, events, 204)


@pytest.mark.parametrize("name", FLAGS)
def test_commands_and_their_flags(name):
    usage = load_command_class(get_commands()[name], name).create_parser("", name).format_usage()
    assert set(FLAGS[name].split()) <= set(re.findall("--[a-z-]+", usage))


def test_settings_are_still_documented():
    manual = "".join(page.read_text() for page in (PROJECT / "docs").glob("*.md"))
    assert set(SETTINGS.split()) <= set(re.findall("LAMPSITE_([A-Z_]+)", manual))


def test_a_program_reads_and_writes_boards_with_no_settings():
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": ""}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True)
    assert printed.splitlines() == ["https://puzz.link/p?akari/4/3/bh.ah./", "Refused"]
