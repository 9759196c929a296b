"""Run the release for three days, with an editor and a player, and keep what it writes.

    python -m tests.upgrade.make_fixtures

Its boards are random, so each run gives other files. There is no need to run it again unless the
fixtures should hold something more.
"""

import gzip
import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.services.processes import free_port
from tests.services.servers import Postgres
from tests.services.site import BROWSER
from tests.upgrade.release import FIXTURES, LAST_DAY, PASSWORD, check_out_release, site_on
from tests.upgrade.released_pages import expect_result, press, tap, visit

COMMANDS = [
    "generate --level easy --seed 1 --count 3",
    "generate --level middle --seed lamp --count 2 --format tatham",
    "generate --level hard --seed 2026 --count 2 --format puzzlink",
    "generate --level sunday --seed 7",
    "generate --level easy --size 5 --seed é --count 4",
    "generate --level hard --size 12 --seed 12",
    "solve --json 4x3:1dB0dB 7x7:d1BcBe0fBa3a3f0eBcBBd 2x2:d 3x1:a3a",
    "solve --json https://puzz.link/p?akari/9/9/agbp6bg6ai.hdo.hbi6.i.gapag./ 5x5:a1h11a0BhBa",
    "solve --json --count-only 4x3:1dB0dB 2x2:d",
    "export_boards",
    "export_boards --format puzzlink --titles --start 2026-10-29 --end 2026-10-31",
    "export_boards --format pzpr --include-future --start 2026-11-02 --end 2026-11-04",
]

EDITING = f"""
from datetime import date
from puzzles import practice
from puzzles.desk import candidates, editing
from puzzles.desk.verdict import judge
from puzzles.engine.board import Board

editor = User.objects.create_user("éditeur", password={PASSWORD!r}, is_staff=True)
editor.groups.add(Group.objects.get(name="Editors"))

def seen(day):
    daily = DailyBoard.objects.get(day=date(2026, 11, day))
    return editing.Seen(daily.day, daily.revision)

def place(day, line, author):
    verdict = judge(Board.from_line(line))
    action = "Put an editor’s own board here"
    editing.place(editor, seen(day), verdict, author=author, action=action)

place(1, "....1#./..#..../.0...../.#.3.3./.....0./....#../.##....", "Café 灯")
place(3, "1.../.#0./...#", "The <night> desk")
for day in (1, 2, 4):
    editing.approve(editor, seen(day))
editing.flag(editor, seen(5), 'Too “easy”,\\nsurely \\\\ "no"')
editing.swap(editor, seen(6), seen(7))
candidates.make_candidates(CandidateSearch.objects.create(day=date(2026, 11, 9)).pk)
for kind in sorted(practice.short_kinds(), key=lambda kind: kind[1])[:12]:
    practice.add_to_stock(*kind)
"""


def answer_to(site, page):
    """Where the lamps go on the board that the page shows."""
    game_id = page.locator("[data-board]").get_attribute("data-board").replace("-", ":")
    return json.loads(
        site.python(f"""
from puzzles.engine.board import squares_in
from puzzles.engine.formats import read_boards
from puzzles.engine.reasoning import explain
[board] = read_boards({game_id!r})
print([list(board.place(lamp)) for lamp in squares_in(explain(board).position.lamps)])
""")
    )


def solve_lamps(site, page, *, hint=False):
    if hint:
        press(page, "Hint")
        expect(page.locator('[data-hint="target"]').first).to_be_visible()
    first, *rest = answer_to(site, page)
    tap(page, first)
    page.clock.fast_forward(75_000)
    tap(page, *rest)
    expect_result(page)


def begin_lamps(site, page):
    """Two lamps and a dot, then a trial with one lamp in it and one undone."""
    first, second, dot, tried, undone, *_ = answer_to(site, page)
    tap(page, first, second, dot, dot)
    page.clock.fast_forward(40_000)
    press(page, "Trial")
    tap(page, tried, undone)
    press(page, "Undo")


def solve_switch(site, page, *, hint=False):
    if hint:
        press(page, "Hint")
        expect(page.locator('[data-hint="press"]')).to_be_visible()
    start = page.locator('[name="start"]').input_value()
    presses = site.python(f"""
from lightsout.engine.algebra import shortest_solution
from lightsout.engine.reading import read_pattern
start = read_pattern({start!r})
print([list(start.place(cell)) for cell in shortest_solution(start)])
""")
    tap(page, *json.loads(presses))
    expect_result(page)


def new_practice_board(page, level, size):
    visit(page, "/lamps/more/")
    page.locator(f'[name="level"][value="{level}"]').check()
    page.locator("#size").select_option(str(size))
    press(page, "New board")
    page.wait_for_url("**/lamps/board/**", wait_until="networkidle")


def live_three_days(folder, source, browser, **settings):
    """Gives the site on its last day, and what the player's browser then holds and shows."""
    site, port = site_on("2026-10-31", folder, source, **settings), free_port()
    context = browser.new_context(
        base_url=f"http://127.0.0.1:{port}", has_touch=True, user_agent=BROWSER
    )
    page = context.new_page()

    @contextmanager
    def day(date):
        site.environment["TEST_DAY"] = date
        context.clock.set_system_time(f"{date}T12:00Z")
        with site.serve(f"--port={port}", only=["web"]):
            yield
            visit(page, "/privacy/")

    site.run("migrate")
    site.run("schedule", "--days=12")
    site.python(EDITING)

    for date, hint in (("2026-10-31", False), ("2026-11-01", True)):
        with day(date):
            visit(page, "/")
            solve_lamps(site, page, hint=hint)
            visit(page, "/switch/today/")
            solve_switch(site, page, hint=hint)

    with day(LAST_DAY):
        visit(page, "/lamps/2026-10-26/")
        solve_lamps(site, page)
        press(page, "Play again")
        tap(page, answer_to(site, page)[0])
        new_practice_board(page, "easy", 5)
        solve_lamps(site, page)
        new_practice_board(page, "hard", 9)
        begin_lamps(site, page)
        visit(page, "/")
        begin_lamps(site, page)
        page.locator("[data-timer]").tap()
        visit(page, "/switch/today/")
        tap(page, (1, 1), (2, 3), (1, 1), (4, 4))
        visit(page, "/lamps/stats/")
        with page.expect_download() as download:
            press(page, "Export")
        figures = page.locator("[data-figure]").all()
        return site, {
            "export": download.value.path().read_bytes(),
            "storage": page.evaluate("({...localStorage})"),
            "figures": {each.get_attribute("data-figure"): each.inner_text() for each in figures},
        }


def save(name, content):
    if name.endswith(".gz"):
        content = gzip.compress(content, mtime=0)
    elif not isinstance(content, bytes):
        content = json.dumps(content, indent=1, ensure_ascii=False, sort_keys=True).encode() + b"\n"
    (FIXTURES / name).write_bytes(content)


def main(scratch, browser):
    (scratch / "source").mkdir()
    source = check_out_release(scratch / "source")

    site, player = live_three_days(scratch / "sqlite", source, browser)
    save("record-export.json", player.pop("export"))
    save("browser.json", player)
    save("printed.json", {line: site.run(*line.split()).stdout for line in COMMANDS})
    site.run("backup", FIXTURES / "sqlite-backup.jsonl.gz")
    database = site.data_folder / "lampsite.sqlite3"
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    save("lampsite.sqlite3.gz", database.read_bytes())

    with Postgres() as postgres:
        url = postgres.new_database()
        site, _ = live_three_days(scratch / "postgresql", source, browser, DATABASE_URL=url)
        site.run("backup", FIXTURES / "postgresql-backup.jsonl.gz")
        dump = subprocess.check_output([postgres.programs / "pg_dump", "--no-owner", url])
        save("postgresql.sql.gz", dump)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        main(Path(scratch), launch_chromium(playwright))
