"""Run the database tests again, on a PostgreSQL of their own.

Arguments go to pytest. This module is also the plugin that picks those tests out.
"""

import os
import subprocess
import sys

import pytest

from tests.services.servers import Postgres


def runs_again(item):
    fixtures = set(item.fixturenames)
    wanted = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
    return bool(wanted) and "browser" not in fixtures and not item.get_closest_marker("sqlite_only")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[i for i in items if not runs_again(i)])
    items[:] = filter(runs_again, items)


def main():
    try:
        server = Postgres()
    except pytest.skip.Exception as missing:
        print(f"SKIPPED the database tests on PostgreSQL: {missing}")
        return 0
    with server:
        print("The database tests again, on PostgreSQL:", flush=True)
        code = subprocess.call(
            [sys.executable, "-m", "pytest", "-p", __spec__.name, *sys.argv[1:]],
            env=os.environ | {"TEST_DATABASE_URL": server.url()},
        )
    none_among_those_asked_for = code == pytest.ExitCode.NO_TESTS_COLLECTED and sys.argv[1:]
    return 0 if none_among_those_asked_for else code


if __name__ == "__main__":
    sys.exit(main())
