import pytest

from tests.services.servers import Redis
from tests.services.site import Site


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def site(tmp_path):
    """A site with the default settings: SQLite and the embedded broker."""
    return Site(tmp_path)
