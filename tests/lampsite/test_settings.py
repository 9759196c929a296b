import os
import runpy
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from django.db import connection

from lampsite.checks import unknown_settings
from lampsite.operations import connections, datafolder
from lampsite.operations.environment import BadSetting
from tests.services.site import PROJECT


@pytest.fixture
def read(monkeypatch, tmp_path):
    """The settings that an environment gives."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("LAMPSITE_DATA_DIR", str(tmp_path / "data ?#%20"))

    def read(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, str(value))
        return runpy.run_path(str(PROJECT / "lampsite" / "settings.py"))

    return read


def test_the_defaults_are_safe_and_reading_them_writes_nothing(read, tmp_path):
    settings = read(LAMPSITE_TALLIES="", DATABASE_URL="", CELERY_BROKER_URL=" ")
    assert settings["LAMPSITE_FIRST_DAY"] == date(2026, 10, 24)
    assert (settings["DEBUG"], settings["LAMPSITE_TALLIES"]) == (False, True)
    assert settings["DATABASES"]["default"]["NAME"] == str(tmp_path / "data ?#%20/lampsite.sqlite3")
    assert settings["SECURE_PROXY_SSL_HEADER"] is None
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("LAMPSITE_TALLIES", "flase", "true or false"),
        ("LAMPSITE_FIRST_DAY", "24/10/2026", "written like 2026-10-24"),
        ("LAMPSITE_FIRST_DAY", "2026-02-30", "written like 2026-10-24"),
        ("LAMPSITE_FIRST_DAY", "0026-10-24", "from 2000-01-01"),
        ("LAMPSITE_WEB_PROCESSES", "0", "from 1 to"),
        ("LAMPSITE_PROXIES", "yes", "whole number"),
        ("LAMPSITE_ALLOWED_HOSTS", "https://example.org", "no scheme or port"),
        ("LAMPSITE_ALLOWED_HOSTS", "example.org:8000", "no scheme or port"),
        ("LAMPSITE_ALLOWED_HOSTS", "*.example.org", "host names"),
        ("LAMPSITE_ALLOWED_HOSTS", "example.org.", "host names"),
        ("LAMPSITE_ALLOWED_HOSTS", ",", "host names"),
        ("LAMPSITE_TLS_CERT", "/no/such/file", "can read"),
        ("LAMPSITE_SECRET_KEY", "hunter2", "50 or more"),
        pytest.param("LAMPSITE_SECRET_KEY", os.fsdecode(b"hunter2\xe9" * 9), "UTF-8", id="bytes"),
        ("LAMPSITE_SECRET_KEY_FILE", os.devnull, "Put the value in it"),
        ("LAMPSITE_TALIES", "off", "Did you mean LAMPSITE_TALLIES?"),
        ("LAMPSITE_DATADIR", "/srv", "Did you mean LAMPSITE_DATA_DIR?"),
        ("LAMPSITE_DATABASE_URL", "postgres://u:hunter2@db/site", "Did you mean DATABASE_URL?"),
        ("DATABASE_URL", "mysql://u:hunter2@db/site", "postgres://"),
        ("DATABASE_URL", "postgres://u:hunter2@db:port/site", "postgres://"),
        ("DATABASE_URL", "postgres://u:hunter2@db", "names no database"),
        ("DATABASE_URL", "sqlite://", "names no database"),
        ("CELERY_BROKER_URL", "u:hunter2@queue:6379", "redis://"),
    ],
)
def test_a_bad_setting_names_itself_and_the_fix_but_no_secret(read, name, value, fix):
    with pytest.raises(BadSetting) as refusal:
        read(**{name: value})
    assert str(refusal.value).startswith(name)
    assert fix in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_values_as_people_write_them(read):
    settings = read(
        LAMPSITE_TALLIES=" Off ",
        LAMPSITE_ALLOWED_HOSTS="Example.org, .example.net,[::1]",
        DATABASE_URL="postgresql://editor:p%40ss@db:5433/site?sslmode=require&connect_timeout=9",
        LAMPSITE_PORT="tcp://a-name-that-kubernetes-sets:80",
        LAMPSITE_SERVICE_HOST="and-another",
    )
    assert settings["LAMPSITE_TALLIES"] is False
    assert settings["ALLOWED_HOSTS"] == ["example.org", ".example.net", "[::1]"]
    database = settings["DATABASES"]["default"]
    assert (database["PASSWORD"], database["PORT"]) == ("p@ss", 5433)
    assert database["OPTIONS"].items() >= {"sslmode": "require", "connect_timeout": 9}.items()


def test_a_secret_can_come_from_a_file_but_not_from_both(read, tmp_path):
    (file := tmp_path / "key").write_bytes(b"\xef\xbb\xbf" + b"k" * 50 + b"\r\n")
    assert read(LAMPSITE_SECRET_KEY_FILE=file)["SECRET_KEY"] == "k" * 50
    with pytest.raises(BadSetting, match="both set"):
        read(LAMPSITE_SECRET_KEY="j" * 50)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["LAMPSITE_SECRET_KEY_FILE", "DATABASE_URL_FILE"])
def test_a_secret_in_another_encoding_is_refused_and_not_quoted(read, tmp_path, name, encoding):
    (file := tmp_path / "secret").write_text(f"postgres://u:{'café' * 9}@db/site", encoding)
    with pytest.raises(BadSetting, match=f"^{name} holds bytes that are not UTF-8") as refusal:
        read(**{name: file})
    assert "caf" not in str(refusal.value)


def test_a_damaged_stored_key_is_refused_and_kept(read):
    datafolder.prepare_data_folder()
    (file := datafolder.data_folder() / "secret-key").write_bytes(b"\xff" * 64)
    for start in (datafolder.prepare_data_folder, read):
        with pytest.raises(BadSetting, match="secret-key is not UTF-8"):
            start()
    assert file.read_bytes() == b"\xff" * 64


@pytest.mark.sqlite_only
def test_sqlite_syncs_every_commit_to_the_disk(db):
    full = 2
    assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (full,)


def test_a_missing_driver_names_its_extra(read, monkeypatch):
    monkeypatch.setattr(connections, "find_spec", lambda module: None)
    with pytest.raises(BadSetting, match=r"CELERY_BROKER_URL needs .*\[redis\]"):
        read(CELERY_BROKER_URL="redis://queue/0")


def test_processes_that_start_together_agree_on_one_lasting_key(read):
    def start(_):
        datafolder.prepare_data_folder()
        return datafolder.secret_key()

    with ThreadPoolExecutor(8) as starters:
        [key] = set(starters.map(start, range(16)))
    assert len(key) >= 50
    assert read()["SECRET_KEY"] == key


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("LAMPSITE_PROXY", "Did you mean LAMPSITE_PROXIES?"),
        ("LAMPSITE_HOSTS", "Did you mean LAMPSITE_ALLOWED_HOSTS?"),
        ("LAMPSITE_TALLY", "Did you mean LAMPSITE_TALLIES?"),
        ("lampsite_tallies", "Did you mean LAMPSITE_TALLIES?"),
        ("LAMPSITE_ZZZ", "docs/operating.md lists the settings."),
    ],
)
def test_any_other_unknown_name_is_a_warning_without_its_value(read, name, hint):
    assert unknown_settings() == []
    read(**{name: "hunter2"})
    [warning] = unknown_settings()
    assert (warning.msg, warning.hint) == (f"{name} is not a setting, and is ignored.", hint)
