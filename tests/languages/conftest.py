from tests.contract.conftest import daily, easy, game, sample  # noqa: F401
