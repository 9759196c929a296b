"""Whatever is typed into an address of the admin, the answer is never a failure of the server."""

import pytest
from django.contrib.auth.models import User

from tests.puzzles.desk.samples import TUESDAY, log_in, on, url

HUGE = "9" * 20
VALUES = [HUGE, f"-{HUGE}", "0", "1", "9999", "0001-01-01", "9999-12-31 23:59-12:00", "\0", "²", ""]
LISTS = {
    "puzzles/dailyboard": "day day__year day__year__gte day__month day__iso_year day__range id "
    "id__in revision__gt figures figures__steps author__isempty author__regex game when q p o",
    "auth/user": "id groups groups__id__exact is_staff__exact last_login__year date_joined__gte q",
    "auth/group": "id__in permissions",
    "axes/accessattempt": "attempt_time__year attempt_time__lt ip_address path_info",
}


@pytest.fixture
def operator(client, editor):
    return log_in(client, User.objects.create_superuser("operator"))


def test_a_year_that_no_date_has_is_a_bad_request(desk):
    assert desk.get(url("changelist"), {"day__year": HUGE}).status_code == 400


@pytest.mark.slow
@pytest.mark.parametrize("model", LISTS)
def test_no_filter_fails_a_list(operator, editor, model):
    address = f"/admin/{model}/"
    for name in LISTS[model].split():
        for value in VALUES:
            assert operator.get(address, {name: value}).status_code < 500, (name, value)
    for value in (HUGE, "x", "\0"):
        form = {"action": "delete_selected", "_selected_action": value}
        assert operator.post(address, form).status_code == 400


@pytest.mark.parametrize(
    "address",
    [
        f"{HUGE}/change/",
        f"{HUGE}/history/",
        f"{{pk}}/history/?p={HUGE}",
        f"{{pk}}/put-back/{HUGE}/",
        "{pk}/swap/?other=9999-12-31",
        "week/0001-01-01/",
        "week/9999-12-31/",
        "day/9999-12-31/",
        "day/9999-12-31/approve/",
        "calendar/?game=%00",
        f"add/?replaced={HUGE}",
        "add/?day=9999-12-31&edit",
        "add/?day=0001-01-01",
    ],
)
def test_no_number_or_date_fails_a_page(operator, address):
    address = url("changelist") + address.format(pk=on(TUESDAY).pk)
    assert max(operator.get(address).status_code, operator.post(address).status_code) < 500
