"""A month of every game as a booklet, against the same month as SVG files."""

import os
import subprocess
import tempfile
import time
from datetime import timedelta

from lampsite.core import clock
from puzzles.game.registry import games
from tests.benchmarks.report import Row
from tests.services.site import Site


def run():
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, days_old=0, LAMPSITE_URL="https://example.org/")
        site.run("migrate")
        site.run("schedule", "--days=31")
        as_svg, _ = print_month(site, "month.zip", "en")
        for language in ("en", "ja"):
            seconds, megabytes = print_month(site, "month.pdf", language)
            yield Row(
                f"A month of {len(games())} games as a PDF, in `{language}`",
                f"{seconds:.1f} s, {seconds / as_svg:.1f} times the ZIP; {megabytes:.0f} MB",
                "under 30 s and 300 MB",
                seconds < 30 and megabytes < 300,
            )


def print_month(site, name, language):
    """Seconds, and the most memory that the command held."""
    days = [f"--start={clock.today()}", f"--end={clock.today() + timedelta(30)}"]
    command = [*site.program, "print_boards", *days, f"--out={site.folder / name}", "-v0"]
    start = time.perf_counter()
    with subprocess.Popen(command, env=site.environment | {"LAMPSITE_LANGUAGE": language}) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1_000_000
