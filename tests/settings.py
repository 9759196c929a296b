"""The real settings, on a scratch data folder, with static files served from the source.

The database is SQLite, unless TEST_DATABASE_URL names a PostgreSQL server to make one on.
"""

import atexit
import os
import shutil
import tempfile

from lampsite.operations.datafolder import prepare_data_folder
from tests.services.processes import is_site_setting

_scratch = tempfile.mkdtemp(prefix="lampsite-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
for _name in list(filter(is_site_setting, os.environ)):
    del os.environ[_name]
os.environ["LAMPSITE_DATA_DIR"] = _scratch
if _postgres := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = _postgres
prepare_data_folder()

from lampsite.settings import *  # noqa: E402, F403
from lampsite.settings import DATA_DIR, DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

if not _postgres:
    # A file, so that the live server's threads lock and share it as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
STATIC_ROOT.mkdir(exist_ok=True)
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
