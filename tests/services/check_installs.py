"""Installed outside the checkout, the site works the same. `make test-installs` runs these."""

import subprocess
import sys
import venv

import pytest

from tests.services.crawling import assets_of
from tests.services.site import PROJECT, Site


def wheel(folder):
    # By way of a source archive, so that a file missing from either one shows.
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, PROJECT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_site_serves_its_pages_and_static_files(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    install = [programs / "pip", "install", "--quiet", "-c", PROJECT / "constraints.txt"]
    subprocess.run([*install, source(tmp_path / "dist")], check=True)

    site = Site(tmp_path / "site", program=[programs / "lampsite"], PYTHONPATH="")
    with site.serve() as server:
        assert 'role="grid"' in server.get("/").text
        for page in ("/", "/lamps/guide/", "/switch/", "/privacy/", "/admin/login/"):
            assert server.get(page).status == 200
            assets = assets_of(server, page)
            assert {reply.status for reply in assets.values()} == {200}, page
        server.wait_until(lambda: server.get("/healthz").json()["days_stocked"], "the worker works")
    assert "Traceback" not in server.log()
    assert site.python("import puzzles; print(puzzles.__file__)").startswith(str(tmp_path))
