from datetime import timedelta

from django.contrib.auth.models import User


def test_a_lockout_lasts_as_long_as_it_says_whatever_is_tried_meanwhile(client, db, clock):
    def log_in(password):
        return client.post("/admin/login/", {"username": "editor", "password": password})

    User.objects.create_superuser("editor", password="right")
    assert [log_in("wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    clock.shift(timedelta(minutes=14))
    for password in ("wrong", "right"):
        refusal = log_in(password)
        assert refusal.status_code == 429
        assert "for 15 minutes" in refusal.text
    clock.shift(timedelta(minutes=1, seconds=1))
    assert log_in("right").status_code == 302
