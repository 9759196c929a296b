"""Every address, command, flag, setting, task and Python name that the release documented."""

import re
from importlib import import_module

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import resolve

from lampsite.celery import app
from tests.puzzles.boards import EASY_LAMPS, MONDAY, marks, store
from tests.services.site import PROJECT
from tests.upgrade.release import fixture, left_on_sqlite

PAGES = [
    "/",
    "/lamps/2026-11-02/",
    "/lamps/2026-11-02/?shared",
    "/lamps/board/4x3-1dB0dB/",
    "/lamps/archive/",
    "/lamps/archive/2026-10/",
    "/lamps/week/2026-11-02/",
    "/lamps/more/",
    "/lamps/guide/",
    "/lamps/stats/",
    "/switch/",
    "/switch/?size=4",
    "/switch/today/",
    "/switch/2026-10-24/",
    "/switch/pattern/11000-10100-01110-00100-00000/",
    "/switch/pattern/11000/10100/01110/00100/00000/",
    "/switch/solver/",
    "/switch/solver/?pattern=010-111-010",
    "/switch/guide/",
    "/privacy/",
    "/sitemap.xml",
    "/robots.txt",
    "/admin/login/",
]
REDIRECTS = {
    "/lamps/go/?day=2026-11-02": "/lamps/2026-11-02/",
    "/lamps/random/": "/lamps/2026-",
    "/lamps/more/new/?level=easy&size=5": "/lamps/board/5x5-",
}
SOLVED = {"marks": marks(lamps=EASY_LAMPS)}
ROUND = {"start": "1100-1000-0000-0000", "pressed": "0000-0000-0000-0000", "clicks": 0, "hints": 0}
FORMS = {
    "/lamps/2026-11-02/": {"marks": marks(), "past": "", "future": "", "square": "1,1"},
    "/lamps/2026-11-02/move/": SOLVED,
    "/lamps/2026-11-02/replay/": SOLVED,
    "/lamps/board/4x3-1dB0dB/move/": {"marks": "-" * 12, "action": "hint"},
    "/lamps/board/4x3-1dB0dB/replay/": {"marks": "---oo----o--"},
    "/switch/move/": ROUND | {"action": "hint"},
    "/switch/solver/": {"pattern": "010-111-010", "cell": 0},
    "/switch/solver/answer/": {"pattern": "010-111-010"},
}
EVENTS = """
    lamp-start lamp-solve lamp-share lamp-arrive lamp-archive-solve lamp-quick-solve
    switch-solve set-done reminder-add
"""
DESK_PAGES = ["", "calendar/", "add/", *(f"{{}}/{end}/" for end in ("change", "history", "swap"))]
DESK_ROUTES = """
    approve/ add/verdict/ 1/approve/ 1/flag/ 1/replace/ 1/replace/candidates/ 1/replace/choose/
    1/put-back/1/ 1/play/tag/ 1/play/tag/move/ 1/play/tag/replay/
"""
FLAGS = {
    "serve": "--host --port --only",
    "schedule": "--days",
    "generate": "--level --size --count --seed --format",
    "solve": "--json --count-only",
    "switch_solve": "--json",
    "import_boards": "--start --author --dry-run",
    "export_boards": "--format --include-future --start --end --titles",
    "backup": "",
    "restore": "",
}
SETTINGS = """
    ALLOWED_HOSTS DATA_DIR DEBUG FIRST_DAY HSTS_PRELOAD HTTPS PROXIES RATE_LIMIT SECRET_KEY
    SECRET_KEY_FILE TALLIES TLS_CERT TLS_KEY WEB_PROCESSES
"""
# A broker may still hold these when the upgraded worker starts.
TASKS = """
    puzzles.tasks.fill_schedule puzzles.tasks.fill_days puzzles.tasks.stock_practice
    puzzles.desk.candidates.make_candidates lampsite.tasks.forget_old_logins
"""
PYTHON_NAMES = {
    "puzzles.engine.analysis": "analyse",
    "puzzles.engine.board": "Board BoardError Position",
    "puzzles.engine.budget": "Budget OutOfBudget",
    "puzzles.engine.counting": "find_answers",
    "puzzles.engine.formats": "read_boards write_board",
    "puzzles.engine.generator": "GenerationError distinct_puzzles generate",
    "puzzles.engine.levels": "Level grade level_for",
    "puzzles.engine.reasoning": "explain next_step",
    "puzzles.engine.steps": "Step",
    "lightsout.engine.algebra": "shortest_solution",
    "lightsout.engine.census": "census",
    "lightsout.engine.chasing": "",
    "lightsout.engine.dealing": "daily deal",
    "lightsout.engine.pattern": "Pattern",
    "lightsout.engine.play": "Round",
    "lightsout.engine.formats": "read_pattern read_patterns",
}


@pytest.fixture
def today(db, clock):
    return store(MONDAY)


def test_public_addresses(client, today):
    assert {page: client.get(page).status_code for page in PAGES} == dict.fromkeys(PAGES, 200)
    for address, start in REDIRECTS.items():
        assert client.get(address).url.startswith(start)
    for address, form in FORMS.items():
        assert client.post(address, form).status_code == 200, address
    for name in EVENTS.split():
        assert client.post(f"/tally/{name}/").status_code == 204, name


def test_the_desks_addresses(admin_client, db, clock):
    daily = store(MONDAY.replace(day=3))
    pages = [f"puzzles/dailyboard/{page.format(daily.pk)}" for page in DESK_PAGES]
    for page in ["", "tallies/tally/", "tallies/tally/csv/", *pages]:
        assert admin_client.get(f"/admin/{page}").status_code == 200, page
    for route in DESK_ROUTES.split():
        assert resolve(f"/admin/puzzles/dailyboard/{route}").url_name, route


@pytest.mark.parametrize("name", FLAGS)
def test_commands_and_their_flags(name):
    usage = load_command_class(get_commands()[name], name).create_parser("", name).format_usage()
    assert set(FLAGS[name].split()) <= set(re.findall("--[a-z-]+", usage))


def test_commands_print_what_they_did(tmp_path):
    printed, site = fixture("printed.json"), left_on_sqlite(tmp_path)
    site.run("migrate")
    code = "from django.core.management import call_command\n"
    code += "".join(f"call_command(*{line.split()}); print('\\f')\n" for line in printed)
    outputs = site.run("shell", "--verbosity=0", "--command", code).stdout.split("\f\n")
    assert dict(zip(printed, outputs, strict=False)) == printed


def test_settings_are_still_documented_and_tasks_still_run():
    manual = (PROJECT / "docs" / "operating.md").read_text()
    assert set(SETTINGS.split()) <= set(re.findall("LAMPSITE_([A-Z_]+)", manual))
    app.loader.import_default_modules()
    assert set(TASKS.split()) <= set(app.tasks)


@pytest.mark.parametrize("module", PYTHON_NAMES)
def test_python_names(module):
    assert set(PYTHON_NAMES[module].split()) <= set(dir(import_module(module)))
