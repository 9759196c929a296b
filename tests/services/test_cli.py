"""The `lampsite` command on a machine where it has never run."""

import sys
from pathlib import Path

import pytest

from tests.services.processes import free_port
from tests.services.site import PROJECT, Site

INSTALLED = [Path(sys.executable).with_name("lampsite")]
IN_CHECKOUT = [sys.executable, PROJECT / "manage.py"]


@pytest.mark.parametrize("program", [INSTALLED, IN_CHECKOUT], ids=["lampsite", "manage.py"])
def test_djangos_commands_work_in_the_users_own_data_folder(tmp_path, program):
    site = Site(tmp_path, program=program, LAMPSITE_DATA_DIR="", XDG_DATA_HOME="", HOME=tmp_path)
    del site.environment["DJANGO_SETTINGS_MODULE"]
    assert "puzzles.0001_initial... OK" in site.run("migrate").stdout
    assert len(list(tmp_path.rglob("lampsite/lampsite.sqlite3"))) == 1


def test_the_first_account_can_be_made_before_anything_else(site):
    site.run("createsuperuser", "--no-input", "--username=editor", "--email=editor@example.org")
    assert site.query("SELECT username FROM auth_user") == [("editor",)]


def test_a_database_from_an_earlier_release_is_upgraded_only_when_asked(site):
    site.run("migrate", "auth")
    refusal = site.run("schedule", check=False)
    assert (refusal.returncode, "Run: lampsite migrate" in refusal.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "given"),
    [
        (["generate", "--level=easy"], ""),
        (["solve", "-"], "1...\n.#0.\n...#\n"),
        (["switch_solve"], "110\n100\n000\n"),
        (["serve", "--help"], ""),
        (["--version"], ""),
        ([], ""),
    ],
)
def test_some_commands_write_no_file_and_need_no_database(tmp_path, arguments, given):
    nothing_there = f"postgres://lampsite@127.0.0.1:{free_port()}/lampsite"
    site = Site(tmp_path, HOME=tmp_path, TMPDIR=tmp_path, DATABASE_URL=nothing_there)
    done = site.run(*arguments, input=given)
    assert (bool(done.stdout), done.stderr) == (True, "")
    assert list(tmp_path.iterdir()) == []


def test_a_bad_setting_is_one_line_with_its_name_and_the_fix(tmp_path):
    done = Site(tmp_path, LAMPSITE_TALLIES="maybe").run("check", check=False)
    assert done.returncode == 1
    assert done.stderr == "LAMPSITE_TALLIES is 'maybe'. Set it to true or false.\n"


def test_a_database_file_that_is_not_one_is_one_line(site):
    site.data_folder.mkdir()
    (site.data_folder / "lampsite.sqlite3").write_text("Not a database at all.")
    [line] = site.run("schedule", check=False).stderr.splitlines()
    assert "file is not a database" in line


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    url = f"postgres://lampsite:hunter2@127.0.0.1:{free_port()}/lampsite"
    done = Site(tmp_path, DATABASE_URL=url).run("migrate", check=False)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "Check DATABASE_URL" in line, "hunter2" in line) == (1, True, False)
