"""Programs that some tests need: missing ones skip those tests, except in CI, where they fail."""

import os
import shutil
from collections import Counter, defaultdict

import pytest


def program(*names, install, path=None):
    """The first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    message = f"{names[0]} was not found. To run these tests: {install}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def pytest_terminal_summary(terminalreporter):
    """Each cause of skipping once, over the files that it touched. pytest would repeat it."""
    files_by_cause = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", []):
        files_by_cause[report.longrepr[2].removeprefix("Skipped: ")][report.fspath] += 1
    if files_by_cause:
        terminalreporter.section("skipped tests", yellow=True)
    for cause, files in files_by_cause.items():
        terminalreporter.line(cause, bold=True)
        for file, count in sorted(files.items()):
            terminalreporter.line(f"{count:6} in {file}")
