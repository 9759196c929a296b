"""Settings for the database and the broker. Messages never quote a URL: it may hold a password."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from lampsite.operations import environment
from lampsite.operations.environment import BadSetting

_SQLITE_OPTIONS = {
    # A commit is on the disk before it is reported. Only macOS needs `fullfsync` for that.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    # A transaction that reads and then writes would otherwise fail at once as locked.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
}
_POSTGRES_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 30, "tcp_user_timeout": 30_000}
_REDIS_OPTIONS: dict[str, object] = {
    # With Redis down or frozen, an editor's request gives up within about a second.
    "socket_timeout": 0.5,
    "socket_connect_timeout": 0.5,
    "max_retries": 0,
    "socket_keepalive": True,
    # An acknowledgement that failed to reach Redis would leave the worker waiting for ever.
    "ack_emulation": False,
}
# Kombu's own default is to trust any certificate. A URL's `ssl_` options take the place of these,
# and redis-py then verifies unless they say otherwise.
_REDIS_TLS = {"ssl_cert_reqs": "required"}


class Broker(NamedTuple):
    url: str
    transport: str | None
    options: dict[str, object]
    tls: dict[str, str] | None = None


def database(data_folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(data_folder / "lampsite.sqlite3"),
    }
    if url := environment.secret("DATABASE_URL"):
        fix = "Write it like postgres://user:password@host/name or sqlite:////path/to/file."
        if _scheme(url) not in ("postgres", "postgresql", "sqlite"):
            raise BadSetting(f"DATABASE_URL is not a PostgreSQL or SQLite address. {fix}")
        import environ  # Here, because it brings in much of Django, which beat does without.

        config = environ.Env.db_url_config(url)
        if config.get("NAME") in (None, "", ":memory:"):
            raise BadSetting(f"DATABASE_URL names no database. {fix}")
    on_sqlite = config["ENGINE"].endswith("sqlite3")
    if not on_sqlite:
        _require_extra("DATABASE_URL", module="psycopg", extra="postgres")
    options = (_SQLITE_OPTIONS if on_sqlite else _POSTGRES_OPTIONS) | config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": not on_sqlite}


def broker(data_folder: Path) -> Broker:
    url = environment.secret("CELERY_BROKER_URL")
    if url in ("", "filesystem://"):
        options = {"data_folder_in": str(data_folder / "queue"), "polling_interval": 0.1}
        return Broker("filesystem://localhost", "lampsite.operations.broker:Transport", options)
    if _scheme(url) not in ("redis", "rediss", "redis+socket"):
        raise BadSetting(
            "CELERY_BROKER_URL is not a Redis address. Write it like redis://host:6379/0, "
            "or leave it unset to keep the queue in the data folder."
        )
    _require_extra("CELERY_BROKER_URL", module="redis", extra="redis")
    return Broker(url, None, _REDIS_OPTIONS, _REDIS_TLS if _scheme(url) == "rediss" else None)


def _scheme(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return None
    return parts.scheme


def _require_extra(setting: str, *, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise BadSetting(
            f"{setting} needs the {module} package. "
            f"Install Lampsite with its {extra} extra: pip install '.[{extra}]'"
        )
