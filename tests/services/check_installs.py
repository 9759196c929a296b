"""Installed outside the checkout with nothing else, the site works. See `make test-installs`.

The tests' own environment cannot show this: pytest's dependencies hide those that the site lacks.
"""

import subprocess
import sys
import tomllib
import venv
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from packaging.requirements import Requirement

from tests.services.crawling import assets_of
from tests.services.servers import Postgres, Redis
from tests.services.site import PROJECT, Site

TESTED_VERSIONS = PROJECT / "constraints.txt"
PAGES = ("/", "/today/", "/lamps/guide/", "/switch/", "/record/", "/privacy/", "/admin/login/")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    # By way of a source archive, so that a file missing from either one shows.
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, PROJECT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("extras", ["", "[postgres]", "[redis]", "[postgres,redis]"])
def test_each_combination_of_extras_is_enough(extras, wheel, tmp_path):
    install_and_serve(tmp_path, f"{wheel}{extras}", extras, TESTED_VERSIONS)


def test_the_repository_can_be_installed_by_its_address(tmp_path):
    install_and_serve(tmp_path, f"git+{PROJECT.as_uri()}", "", TESTED_VERSIONS)


def test_the_lowest_declared_versions_are_enough(wheel, tmp_path):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    declared = map(Requirement, project["dependencies"] + extras["postgres"] + extras["redis"])
    floors = [
        f"{requirement.name}=={bound.version}"
        for requirement in declared
        for bound in requirement.specifier
        if bound.operator == ">="
    ]
    (lowest := tmp_path / "lowest.txt").write_text("\n".join(floors))
    install_and_serve(tmp_path, f"{wheel}[postgres,redis]", "[postgres,redis]", lowest)


def install_and_serve(folder, requirement, extras, versions):
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    install = [programs / "pip", "install", "--quiet", "--no-compile", "--constraint", versions]
    subprocess.run([*install, requirement], check=True)

    with ExitStack() as running:
        settings = {"PYTHONPATH": ""}
        if "postgres" in extras:
            settings["DATABASE_URL"] = running.enter_context(Postgres()).new_database()
        if "redis" in extras:
            settings["CELERY_BROKER_URL"] = running.enter_context(Redis()).url
        site = Site(folder / "site", program=[programs / "lampsite"], **settings)
        assert site.python("import puzzles; print(puzzles.__file__)").startswith(str(folder))
        server = running.enter_context(site.serve())

        assert 'role="grid"' in server.get("/").text
        for page in PAGES:
            assert server.get(page).status == 200, page
            assert {reply.status for reply in assets_of(server, page).values()} == {200}, page
        assert any("/htmx-2." in path for path in assets_of(server, "/"))

        tomorrow = datetime.now(UTC).date() + timedelta(1)

        def has_stocked_a_board():
            assert "Traceback" not in server.log()
            # A request makes no board for a day to come.
            return site.query(f"SELECT 1 FROM puzzles_dailyboard WHERE day > '{tomorrow}'")

        server.wait_until(has_stocked_a_board, "the worker has stocked a board")
    assert "Traceback" not in server.log()
