"""Where the site keeps its data, and the secret key that lives there."""

import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("LAMPSITE_DATA_DIR") or platformdirs.user_data_dir("lampsite")
    return Path(chosen).expanduser().absolute()


def prepare_data_folder() -> None:
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    key_file = data_folder() / "secret-key"
    if not key_file.exists():
        key_file.touch(mode=0o600)
        key_file.write_text(secrets.token_urlsafe(48))


def secret_key() -> str:
    """Empty until the data folder is made; Django refuses to sign with an empty key."""
    key_file = data_folder() / "secret-key"
    stored = key_file.read_text() if key_file.exists() else ""
    return os.environ.get("LAMPSITE_SECRET_KEY", stored)
