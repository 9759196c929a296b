"""Programs that some tests need: missing ones skip those tests, except in CI, where they fail."""

import os
import shutil

import pytest


def program(*names, install, path=None):
    """The first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    message = f"{names[0]} was not found. To run these tests: {install}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)
