"""What a site needs where nobody has a terminal: its port, a first editor and nightly backups."""

import subprocess
import sys
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from lampsite.operations.accounts import PASSWORD, USERNAME, make_first_editor
from lampsite.operations.environment import BadSetting
from tests.services.processes import free_port
from tests.services.servers import make_certificate
from tests.services.site import Server, Site

pytestmark = pytest.mark.sqlite_only
GOOD = "seven lamps in a row"


def test_a_platform_gives_the_port_and_the_first_editor(tmp_path):
    (secret := tmp_path / "password").write_text(f"{GOOD}\r\n", encoding="utf-8-sig")
    site = Site(tmp_path, PORT=(port := free_port()), DJANGO_SUPERUSER_PASSWORD_FILE=secret)
    site._skip_first_run()
    with site.start("serve", "--only=web", kind=Server) as server:
        server.wait_until(lambda: "Ctrl+C" in server.log(), "the site is up")
        assert (server.port, server.log_in(GOOD).status) == (port, 302)
    assert GOOD not in server.log()


def test_the_option_beats_port_and_the_probe_speaks_https(tmp_path):
    certificate, key = make_certificate(tmp_path)
    site = Site(tmp_path, PORT="unread", LAMPSITE_TLS_CERT=certificate, LAMPSITE_TLS_KEY=key)
    with site.serve(only=["web"]) as server:
        probe = [sys.executable, "-m", "lampsite.operations.serving.probe"]
        environment = site.environment | {"PORT": str(server.port)}
        server.wait_until(lambda: not subprocess.call(probe, env=environment), "it is healthy")
    assert subprocess.call(probe, env=environment) == 1


def test_a_bad_port_names_itself(monkeypatch):
    monkeypatch.setenv("PORT", "http")
    with pytest.raises(BadSetting, match=r"PORT is 'http'\. Set it to a whole number"):
        call_command("serve")


def test_there_is_no_default_account(db, monkeypatch):
    monkeypatch.setenv(USERNAME, "chief")
    make_first_editor()
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("name", "password", "blamed"),
    [("", "password", PASSWORD), ("", "editor12", PASSWORD), ("two words", GOOD, USERNAME)],
)
def test_a_weak_password_or_bad_name_is_refused(db, monkeypatch, name, password, blamed):
    monkeypatch.setenv(USERNAME, name)
    monkeypatch.setenv(PASSWORD, password)
    with pytest.raises(BadSetting, match=f"^{blamed} cannot be used"):
        make_first_editor()
    assert not User.objects.exists()


def test_the_settings_never_undo_a_change_at_the_desk(db, monkeypatch):
    monkeypatch.setenv(USERNAME, "chief")
    monkeypatch.setenv(PASSWORD, GOOD)
    make_first_editor()
    assert User.objects.get(username="chief", is_superuser=True).check_password(GOOD)
    User.objects.update(username="former", is_active=False, is_staff=False)
    make_first_editor()
    assert list(User.objects.values_list("username", "is_active")) == [("former", False)]


def back_up(folder, keep):
    call_command("backup", folder, keep=keep, stdout=(said := StringIO()))
    return said.getvalue()


def test_nightly_backups_are_bounded(transactional_db, clock, tmp_path):
    kept = {"lampsite-2020-01-03.jsonl.gz", "lampsite-before-upgrade.jsonl.gz"}
    old = {"lampsite-2020-01-01.jsonl.gz", ".lampsite-2020-01-02.jsonl.gz.draft"}
    for name in kept | old:
        (tmp_path / name).touch()
    assert "Saved" in back_up(tmp_path, 2)
    assert "already" in back_up(tmp_path, 2)
    assert {file.name for file in tmp_path.iterdir()} == kept | {"lampsite-2026-11-02.jsonl.gz"}


@pytest.mark.parametrize(("keep", "cause"), [(0, "1 or more"), (1, "is damaged")])
def test_no_backup_is_deleted_without_a_new_one(clock, tmp_path, keep, cause):
    for day in ("2026-11-01", "2026-11-02"):
        (tmp_path / f"lampsite-{day}.jsonl.gz").touch()
    with pytest.raises(CommandError, match=cause):
        back_up(tmp_path, keep)
    assert len(list(tmp_path.iterdir())) == 2
