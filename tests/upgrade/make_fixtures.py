"""Run a release for three days, with an editor and a player, and keep what it writes.

    python -m tests.upgrade.make_fixtures 52878d2

Its boards are random, so each run gives other files. There is no need to run it again unless the
fixtures should hold something more. What needs a release's own Python names is in inside/.
"""

import json
import shlex
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.services.processes import free_port
from tests.services.servers import Postgres
from tests.services.site import BROWSER
from tests.upgrade import offline_cache
from tests.upgrade.release import HERE, LAST_DAY, PACKERS, PASSWORD, RELEASES, printed_by, site_on
from tests.upgrade.released_pages import (
    button,
    expect_result,
    export_the_record,
    figures_of_the_record,
    make,
    press,
    visit,
)

LEVELS = ("easy", "middle", "hard", "sunday")
SEEDS = ("1", "lamp", "é")
LAMPS_COMMANDS = [
    "generate --level middle --seed lamp --count 2 --format tatham",
    "generate --level hard --seed 2026 --count 2 --format puzzlink",
    "generate --level easy --size 5 --seed é --count 4",
    "generate --level hard --size 12 --seed 12",
    "solve --json 4x3:1dB0dB 7x7:d1BcBe0fBa3a3f0eBcBBd 2x2:d 3x1:a3a",
    "solve --json https://puzz.link/p?akari/9/9/agbp6bg6ai.hdo.hbi6.i.gapag./ 5x5:a1h11a0BhBa",
    "solve --json --count-only 4x3:1dB0dB 2x2:d",
    "export_boards --format puzzlink --titles --start 2026-10-29 --end 2026-10-31",
    "export_boards --format pzpr --include-future --start 2026-11-02 --end 2026-11-04",
]
EDIT = f"""
editor = User.objects.create_user("éditeur", password={PASSWORD!r}, is_staff=True)
editor.groups.add(Group.objects.get(name="Editors"))
edit(editor)
"""


def inside(release, site, code, **options):
    names = (HERE / "inside" / f"{release}.py").read_text()
    return site.run("shell", "--verbosity=0", "--command", names + code, **options).stdout


class Player:
    def __init__(self, release, site, browser):
        self.release, self.site, self.port = release, site, free_port()
        self.page = browser.new_page(
            base_url=f"http://127.0.0.1:{self.port}",
            has_touch=True,
            user_agent=BROWSER,
            reduced_motion="reduce",
            viewport={"width": 1280, "height": 1000},
        )
        self.moves_left = {}  # On each unfinished board, once its undone move is made again.

    @contextmanager
    def on(self, day):
        self.site.environment["TEST_DAY"] = day
        self.page.clock.set_system_time(f"{day}T12:00Z")
        with self.site.serve(f"--port={self.port}", only=["web"], first_run=True):
            yield
            visit(self.page, "/privacy/")

    def open(self, path):
        """Gives the moves that win."""
        visit(self.page, path)
        expect(button(self.page, "Hint")).to_be_visible(timeout=60_000)
        code = "import json, sys; print(json.dumps(moves_to_win(sys.stdin.read())))"
        return json.loads(inside(self.release, self.site, code, input=self.page.content()))

    def solve(self, path, *, hint=False):
        first, *rest = self.open(path)
        if hint:
            with self.page.expect_response("**/move/"):
                press(self.page, "Hint")
            self.page.wait_for_timeout(500)
        make(self.page, first)
        self.page.clock.fast_forward(75_000)
        make(self.page, *rest)
        expect_result(self.page)

    def press_if_there(self, name):
        if button(self.page, name).count():
            press(self.page, name)

    def begin(self, path):
        """About half of the moves, on trial, and the last of them undone."""
        first, *rest = self.open(path)
        half = len(rest) // 2
        make(self.page, first)
        self.page.clock.fast_forward(40_000)
        self.press_if_there("Trial")
        make(self.page, *rest[:half])
        self.press_if_there("Undo")
        self.moves_left[urlsplit(self.page.url).path] = rest[half:]


def edited_site(release, folder, source, **settings):
    site = site_on("2026-10-31", folder, source, **settings)
    site.run("migrate")
    site.run("schedule", "--days=9")
    inside(release, site, EDIT)
    return site


def play_three_days(player):
    """Gives the files that the player's browser then makes, by their names."""
    release, page, files = player.release, player.page, {}

    for day, hint in (("2026-10-31", False), ("2026-11-01", True)):
        with player.on(day):
            for game in release.games:
                player.solve(f"/{game}/{day}/", hint=hint)

    with player.on(LAST_DAY):
        player.solve("/lamps/2026-10-26/")
        for game in release.stored_games:
            practice = f"/{game}/more/new/?level=easy" + ("&size=7" if game == "lamps" else "")
            player.solve(practice)
            player.begin(practice)
        for game in release.games:
            player.begin(f"/{game}/{LAST_DAY}/")
        if release.plays_offline:
            visit(page, "/today/")
            expect(page.get_by_text("Saved for offline")).to_be_visible(timeout=120_000)
            files["offline.json.xz"] = offline_cache.copy_from(page)
        visit(page, "/lamps/stats/")
        files["record-export.json"] = export_the_record(page)
        files["browser.json"] = {
            "storage": page.evaluate("({...localStorage})"),
            "figures": figures_of_the_record(page),
            "moves_left": player.moves_left,
        }
    return files


def what_commands_print(release, site):
    printed = printed_by(site, LAMPS_COMMANDS)
    for game in release.stored_games:
        option = "" if game == "lamps" else f" --game {game}"
        levels = LEVELS[:3] if game == "switch" else LEVELS
        lines = [f"generate{option} --level {at} --seed {seed}" for at in levels for seed in SEEDS]
        boards = printed_by(site, lines)
        lines = [f"solve{option} --json {shlex.quote(board)}" for board in boards.values()]
        printed |= boards | printed_by(site, [*lines, f"export_boards{option} --include-future"])
    return printed


def save(file, content):
    if not isinstance(content, bytes):
        content = json.dumps(content, indent=1, ensure_ascii=False, sort_keys=True).encode() + b"\n"
    packer = PACKERS.get(file.suffix)
    file.write_bytes(packer.compress(content) if packer else content)


def run_on_sqlite(release, folder, source, browser):
    site = edited_site(release, folder, source)
    files = play_three_days(Player(release, site, browser))
    inside(release, site, "stock()")
    files["printed.json.xz"] = what_commands_print(release, site)
    site.run("backup", release.backup("sqlite"))
    database = site.data_folder / "lampsite.sqlite3"
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    files["lampsite.sqlite3.gz"] = database.read_bytes()
    for name, content in files.items():
        save(release.folder / name, content)


def run_on_postgresql(release, folder, source, browser):
    with Postgres() as postgres:
        url = postgres.new_database()
        site = edited_site(release, folder, source, DATABASE_URL=url)
        player = Player(release, site, browser)
        with player.on(LAST_DAY):
            player.solve("/")  # So that there are tallies.
        inside(release, site, "stock()")
        site.run("backup", release.backup("postgresql"))
        dump = subprocess.check_output([postgres.programs / "pg_dump", "--no-owner", url])
        save(release.folder / "postgresql.sql.gz", dump)


def main(release, scratch, browser):
    (scratch / "source").mkdir()
    source = release.check_out(scratch / "source")
    release.folder.mkdir(exist_ok=True)
    run_on_sqlite(release, scratch / "sqlite", source, browser)
    run_on_postgresql(release, scratch / "postgresql", source, browser)


if __name__ == "__main__":
    [release] = (each for each in RELEASES if [each.commit] == sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        main(release, Path(scratch), launch_chromium(playwright))
