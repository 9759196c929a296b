"""The released versions: their source, what they wrote, and sites that run them or today's code."""

import gzip
import json
import lzma
import os
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from tests import needs
from tests.services.site import PROJECT, Site

HERE = Path(__file__).parent
FIRST_DAY = "2026-10-24"
LAST_DAY = "2026-11-02"  # The fixtures are as each release left them on this day.
PASSWORD = "a lamp in every window"
PACKERS = {".gz": gzip, ".xz": lzma}


class Release(NamedTuple):
    commit: str
    last_migration: str
    games: tuple[str, ...]
    stored_games: tuple[str, ...]  # Those with a schedule and practice.
    plays_offline: bool

    def __str__(self):
        return self.commit

    @property
    def folder(self):
        return HERE / "fixtures" / self.commit

    def check_out(self, folder):
        git = needs.program("git", install="apt-get install git")
        archive = subprocess.run([git, "archive", self.commit], cwd=PROJECT, capture_output=True)
        if archive.returncode:
            pytest.skip(
                f"This copy's history lacks {self}. To run these tests: git fetch --unshallow"
            )
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        return folder

    def read(self, name):
        """A fixture, unpacked, and parsed if it is JSON."""
        file = self.folder / name
        content = file.read_bytes()
        if packer := PACKERS.get(file.suffix):
            content = packer.decompress(content)
        return json.loads(content) if ".json" in file.suffixes else content

    def backup(self, database):
        return self.folder / f"{database}-backup.jsonl.gz"

    def left_on_sqlite(self, folder, source=PROJECT):
        """A site on the data folder that the release left."""
        site = site_on(LAST_DAY, folder, source)
        site.data_folder.mkdir()
        (site.data_folder / "lampsite.sqlite3").write_bytes(self.read("lampsite.sqlite3.gz"))
        return site

    def left_on_postgresql(self, folder, postgres):
        url = postgres.new_database()
        load = [postgres.programs / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", url]
        subprocess.run(load, input=self.read("postgresql.sql.gz"), check=True, capture_output=True)
        return site_on(LAST_DAY, folder, DATABASE_URL=url)


SEVEN_GAMES = ("lamps", "picture", "boxes", "bridges", "ladder", "slide", "switch")
FIRST = Release("3f17a34", "0002", ("lamps", "switch"), ("lamps",), plays_offline=False)
SECOND = Release("52878d2", "0003", SEVEN_GAMES, SEVEN_GAMES, plays_offline=True)
RELEASES = [FIRST, SECOND]


def python_path(source):
    return os.pathsep.join(map(str, [source, HERE / "dated"]))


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


def printed_by(site, lines):
    """What each command line prints. They share a process, since starting one costs the most."""
    code = "from django.core.management import call_command\n"
    code += "".join(f"call_command(*{shlex.split(line)}); print('\\f')\n" for line in lines)
    *outputs, _ = site.run("shell", "--verbosity=0", "--command", code).stdout.split("\f\n")
    return dict(zip(lines, outputs, strict=True))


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
