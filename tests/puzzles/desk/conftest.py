from datetime import timedelta

import pytest

from tests.puzzles.desk.samples import TODAY, make_editor, store_days


@pytest.fixture
def editor(db, clock):
    """An editor, and a schedule from yesterday to eight days ahead."""
    store_days(TODAY - timedelta(1), 10)
    return make_editor("editor")


@pytest.fixture
def desk(client, editor):
    """A browser that the editor has logged in to."""
    client.force_login(editor, "django.contrib.auth.backends.ModelBackend")
    return client
