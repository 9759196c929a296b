"""`lampsite serve` as an operator meets it."""

import re
import signal
import socket
import subprocess

import pytest
from django.conf import settings

from tests.services.processes import is_alive, is_listening, wait_until
from tests.services.site import Site


def test_a_new_site_fills_its_year_and_stock_with_no_other_service(site):
    site.environment["LAMPSITE_GAMES"] = "lamps,switch"
    with site.serve(first_run=True) as server:
        assert 'role="grid"' in server.get("/").text
        server.wait_until(lambda: server.health().json()["last_scheduled"], "it is stocked")
        assert server.health().json()["days_stocked"] >= 364  # 365, unless midnight came
        server.wait_until(lambda: site.query("SELECT 1 FROM puzzles_practiceboard"), "it practises")
        family = server.family()
        assert server.stop() == 0
    assert not any(map(is_alive, family))
    log = re.sub(".*The checks did not end within.*", "", server.log())  # on a busy machine
    assert not any(word in log for word in ("Traceback", "WARNING", "Warning", "ERROR"))
    assert (site.data_folder / "secret-key").stat().st_mode & 0o777 == 0o600
    assert site.data_folder.stat().st_mode & 0o777 == 0o700


def test_start_up_waits_for_one_board_a_game_however_many_are_missing(tmp_path):
    site = Site(tmp_path, days_old=3000)
    with site.serve(only=["web"]) as server:
        stored = [game for (game,) in site.query("SELECT game FROM puzzles_dailyboard")]
        assert sorted(stored) == sorted(settings.GAME_APPS)
        for slug in settings.GAME_APPS:
            assert server.get(f"/{slug}/today/").status == 200


def test_start_up_and_check_name_every_unknown_setting(tmp_path):
    unknown = {"LAMPSITE_PROXY": 1, "LAMPSITE_HOSTS": "example.org", "LAMPSITE_TALLY": "off"}
    site = Site(tmp_path, **unknown)
    with site.serve(only=["beat"]) as server:
        for output in (server.log(), site.run("check").stderr):
            assert sorted(re.findall(r"(\w+) is not a setting", output)) == sorted(unknown)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=signal.strsignal)
def test_no_process_outlives_serve(site, how):
    with site.serve() as server:
        family = server.family()
        assert len(family) >= 5
        assert server.stop(how) == (-how if how == signal.SIGKILL else 0)
    wait_until(lambda: not any(map(is_alive, family)), "every process has ended", seconds=20)
    assert not is_listening(server.port)


def test_each_killed_child_is_started_again(site):
    with site.serve() as server:
        for name in ("web", "worker", "beat"):
            child = server.part(name)
            family = [child, *child.children()]
            child.kill()
            wait_until(lambda: server.part(name) not in (None, child), f"{name} is back")  # noqa: B023
            assert not any(map(is_alive, family))
            assert f"The {name} process ended" in server.log()
        server.wait_until(lambda: server.status("/") == 200, "the site answers")

        web_processes = server.part("web").children()
        for process in web_processes:
            process.kill()
        wait_until(lambda: not any(map(is_alive, web_processes)), "they have ended")
        server.wait_until(lambda: server.status("/") == 200, "the site answers")
        server.wait_until(lambda: server.health().json()["days_stocked"], "boards are made")


def test_it_says_how_to_make_the_first_account_until_there_is_one(tmp_path):
    site = Site(tmp_path / "a folder's name")
    with site.serve(only=["web"]) as server:
        [advice] = [line for line in server.log().splitlines() if "createsuperuser" in line]
    assert site.query("SELECT * FROM auth_user") == []

    elsewhere = site.environment | {"LAMPSITE_DATA_DIR": "/nowhere"}
    command = f"{advice} --no-input --username editor --email editor@example.org"
    subprocess.run(command, shell=True, env=elsewhere, check=True, capture_output=True)
    with site.serve(only=["web"]) as server:
        assert "createsuperuser" not in server.log()


def test_on_every_interface_it_answers_to_any_name(site):
    with site.serve("--host=0.0.0.0", only=["web"]) as server:
        assert "0.0.0.0" not in server.log()
        assert server.get("/", {"Host": f"kitchen-laptop.local:{server.port}"}).status == 200


def refusal(site, *arguments):
    done = site.run("serve", *arguments, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


def test_a_taken_port_gets_one_line(site):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(site, f"--port={port}")


def test_an_unwritable_folder_gets_one_line(site):
    site.data_folder.touch()  # A file in its place stops even root.
    assert "Set LAMPSITE_DATA_DIR to" in refusal(site)


def test_static_files_that_cannot_be_collected_stop_start_up(site):
    site.data_folder.mkdir()
    (site.data_folder / "static").touch()
    done = site.run("serve", "--port=0", check=False)
    assert (done.returncode, "could not be collected" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("environment", "fix"),
    [
        ({"LAMPSITE_DEBUG": "1"}, "Unset it"),
        ({"LAMPSITE_HTTPS": "1"}, "Set LAMPSITE_PROXIES=1"),
        ({"LAMPSITE_TLS_KEY": __file__}, "Set both"),
        ({"LAMPSITE_TLS_KEY": __file__, "LAMPSITE_TLS_CERT": __file__}, "a PEM certificate"),
        ({"DATABASE_URL": "sqlite:////no/such/folder/site.db"}, "Check DATABASE_URL"),
    ],
)
def test_settings_that_cannot_work_get_one_line(tmp_path, environment, fix):
    assert fix in refusal(Site(tmp_path, **environment), "--port=0")
