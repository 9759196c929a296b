"""The released version: its source, what it wrote, and sites that run it or today's code."""

import gzip
import json
import os
import subprocess
from pathlib import Path

from tests.services.site import PROJECT, Site

RELEASE = "3f17a34"
FIXTURES = Path(__file__).with_name("fixtures")
FIRST_DAY = "2026-10-24"
LAST_DAY = "2026-11-02"  # The fixtures are as the release left them on this day.
PASSWORD = "a lamp in every window"


def check_out_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=PROJECT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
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
