from datetime import timedelta

import pytest

from tests.puzzles.desk.samples import TODAY, log_in, make_editor, only_lamps, store_days


@pytest.fixture
def editor(db, clock, settings):
    """An editor, and a schedule of Lamps from yesterday to eight days ahead."""
    only_lamps(settings)
    store_days(TODAY - timedelta(1), 10)
    return make_editor("editor")


@pytest.fixture
def desk(client, editor):
    """A browser that the editor has logged in to."""
    return log_in(client, editor)
