import os
from datetime import date

import pytest

from lampsite.core import clock


@pytest.fixture(autouse=True)
def _no_day_held(monkeypatch):
    monkeypatch.setattr(clock, "_held", date.min)
    yield
    os.environ.pop("_LAMPSITE_DAY_HELD", None)
