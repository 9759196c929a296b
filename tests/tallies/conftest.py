import pytest

from tallies.models import Tally


@pytest.fixture
def counts(transactional_db, clock):
    """Reads back all that is stored. Outside a transaction, counting works as in production."""
    return lambda: dict(Tally.objects.values_list("name", "count"))
