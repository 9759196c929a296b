"""A data folder that is full or read-only."""

import pytest

from tests.services.disk import Disk
from tests.services.processes import wait_until
from tests.services.site import Site


@pytest.fixture
def disk(tmp_path):
    with Disk(tmp_path / "data") as disk:
        yield disk


@pytest.fixture
def site(tmp_path, disk):
    return Site(tmp_path, program=disk.program, LAMPSITE_GAMES="lamps", LAMPSITE_WEB_PROCESSES=1)


def assert_it_is_rescued(site, disk, boards):
    files = disk.shell("ls")
    site.run("backup", site.folder / "rescued.gz")
    exported = site.run("export_boards", "--include-future", "--format=tatham").stdout
    assert len(exported.split()) == boards
    assert {name for name in disk.shell("ls").split() if "sqlite3" not in name} <= {*files.split()}
    elsewhere = Site(site.folder / "elsewhere")
    elsewhere.run("restore", site.folder / "rescued.gz")
    assert elsewhere.query("SELECT count(*) FROM puzzles_dailyboard") == [(boards,)]


@pytest.mark.parametrize("crashed", [False, True], ids=["stopped", "crashed"])
@pytest.mark.parametrize("fault", [Disk.fill, Disk.make_read_only])
def test_a_site_that_is_not_running_is_backed_up_and_exported(site, disk, fault, crashed):
    site.run("migrate")
    ending = "import os; os._exit(0)" if crashed else "pass"
    filling = "from puzzles.schedule import dailies; dailies.fill_days(dailies.missing_days(5)[:6])"
    site.python(f"{filling}; {ending}")
    assert ("sqlite3-wal" in disk.shell("ls")) == crashed
    fault(disk)
    assert_it_is_rescued(site, disk, boards=6)


def test_a_running_site_goes_on_says_so_and_loses_no_count(site, disk):
    site.run("schedule", "--days=2")
    site.python(
        "from puzzles.schedule import practice; practice.add_to_stock(practice.short_kinds()[0])"
    )
    with site.serve(only=["web"]) as server:
        wait_until(lambda: server.status("/robots.txt"), "it answers")
        disk.fill()
        for _ in range(2):
            practice = server.get("/lamps/more/new/?level=easy&size=5")
            assert practice.status == 303
            assert server.get(practice.headers["Location"]).status == 200
        assert {server.get(page).status for page in ("/", "/lamps/archive/")} == {200}
        health = server.health()
        assert (health.status, health.json()["warnings"][0]) == (200, "no-space")
        wait_until(lambda: "database or disk is full" in server.log(), "the log gives the cause")
        assert_it_is_rescued(site, disk, boards=6)
        disk.shell("rm filler")
        assert "no-space" not in server.health().json()["warnings"]
    assert site.python("print(Tally.objects.get(name='/lamps/board/').count)") == "2"
