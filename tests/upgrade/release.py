"""The released version: its source, what it wrote, and sites that run it or today's code."""

import gzip
import json
import os
import subprocess
from pathlib import Path

import pytest

from tests import needs
from tests.services.site import PROJECT, Site

RELEASE = "3f17a34"
FIXTURES = Path(__file__).with_name("fixtures")
FIRST_DAY = "2026-10-24"
LAST_DAY = "2026-11-02"  # The fixtures are as the release left them on this day.
PASSWORD = "a lamp in every window"


def check_out_release(folder):
    git = needs.program("git", install="apt-get install git")
    archive = subprocess.run([git, "archive", RELEASE], cwd=PROJECT, capture_output=True)
    if archive.returncode:
        pytest.skip(
            f"This copy's history lacks {RELEASE}. To run these tests: git fetch --unshallow"
        )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def python_path(source):
    return os.pathsep.join(map(str, [source, Path(__file__).with_name("dated")]))


def site_on(day, folder, source=PROJECT, **settings):
    return Site(
        folder,
        PYTHONPATH=python_path(source),
        DJANGO_SETTINGS_MODULE="dated_settings",
        TEST_DAY=day,
        LAMPSITE_FIRST_DAY=FIRST_DAY,
        LAMPSITE_WEB_PROCESSES=1,
        **settings,
    )


def fixture(name):
    content = (FIXTURES / name).read_bytes()
    return gzip.decompress(content) if name.endswith(".gz") else json.loads(content)


def rows_in(backup):
    """Each row of a backup, by its model and its key."""
    rows = {}
    for line in map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()):
        if isinstance(line, dict):
            table = line
        else:
            row = dict(zip(table["fields"], line, strict=True))
            rows[table["model"], row["id"]] = row
    return rows


def left_on_sqlite(folder, source=PROJECT):
    """A site on the data folder that the release left."""
    site = site_on(LAST_DAY, folder, source)
    site.data_folder.mkdir()
    (site.data_folder / "lampsite.sqlite3").write_bytes(fixture("lampsite.sqlite3.gz"))
    return site


def left_on_postgresql(folder, postgres, source=PROJECT):
    url = postgres.new_database()
    load = [postgres.programs / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", url]
    subprocess.run(load, input=fixture("postgresql.sql.gz"), check=True, capture_output=True)
    return site_on(LAST_DAY, folder, source, DATABASE_URL=url)
