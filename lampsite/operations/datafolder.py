"""The folder where the site keeps its data, and the secret key that lives there."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock

from lampsite.operations import environment
from lampsite.operations.environment import BadSetting

_SHORTEST_KEY = 50


def data_folder() -> Path:
    chosen = environment.text("LAMPSITE_DATA_DIR") or platformdirs.user_data_dir("lampsite")
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)


def prepare_data_folder() -> None:
    """Make the folder and its key if they are missing, and prove that it can be written."""
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        with locked("secret-key"):
            if not _stored_key():
                _store_new_key(folder)
    except OSError as error:
        raise BadSetting(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set LAMPSITE_DATA_DIR to a folder that this user can write to."
        ) from None


def _store_new_key(folder: Path) -> None:
    descriptor, draft = tempfile.mkstemp(dir=folder)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(48))
        Path(draft).replace(folder / "secret-key")
    finally:
        Path(draft).unlink(missing_ok=True)


def _stored_key() -> str:
    file = data_folder() / "secret-key"
    try:
        return file.read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise BadSetting(
            f"{file} is not UTF-8 text. Delete it to get a new key; staff then log in again."
        ) from None


def secret_key() -> str:
    """Empty until the data folder is made; Django refuses to sign with an empty key."""
    if chosen := environment.secret("LAMPSITE_SECRET_KEY"):
        if len(chosen) < _SHORTEST_KEY:
            raise BadSetting(
                f"LAMPSITE_SECRET_KEY is too short. Use {_SHORTEST_KEY} or more random characters, "
                "such as the output of: openssl rand -hex 32"
            )
        return chosen
    with suppress(OSError):
        return _stored_key()
    return ""


def locked(job: str) -> FileLock:
    """Let one process at a time do a job on the data folder."""
    return FileLock(data_folder() / "locks" / job)
