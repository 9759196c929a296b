import pytest

from tests.services.servers import Postgres, Redis
from tests.services.site import Site


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def site(tmp_path):
    """A site with the default settings: SQLite and the embedded broker."""
    return Site(tmp_path)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """A new, empty database of each kind."""
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
