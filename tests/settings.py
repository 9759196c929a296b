"""The real settings, on a scratch data folder, with static files served from the source."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="lampsite-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("LAMPSITE_")]:
    del os.environ[_name]
os.environ.pop("DATABASE_URL", None)
os.environ.pop("CELERY_BROKER_URL", None)
os.environ["LAMPSITE_DATA_DIR"] = _scratch

from lampsite.environment import prepare_data_folder  # noqa: E402

prepare_data_folder()

from lampsite.settings import *  # noqa: E402, F403
from lampsite.settings import DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

STATIC_ROOT.mkdir(exist_ok=True)
# A file, so that the live server's threads lock and share it as they do in production.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
