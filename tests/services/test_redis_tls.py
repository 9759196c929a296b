"""A real Redis over TLS, whose certificate comes from a private authority."""

import pytest

from tests.services.processes import wait_until
from tests.services.servers import RedisOverTls
from tests.services.site import Site


@pytest.fixture(scope="module")
def redis():
    with RedisOverTls() as server:
        yield server


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rediss://127.0.0.1:{port}/0", "self-signed certificate"),
        ("rediss://localhost:{port}/0?ssl_ca_certs={authority}", "Hostname mismatch"),
    ],
)
def test_worker_and_beat_refuse_a_certificate_that_proves_nothing(tmp_path, redis, url, cause):
    url = url.format(port=redis.port, authority=redis.certificate)
    with Site(tmp_path, CELERY_BROKER_URL=url).serve(only=["worker", "beat"]) as server:

        def refusers():
            return {line.split()[2] for line in server.log().splitlines() if cause in line}

        wait_until(
            lambda: {"celery.beat:", "celery.worker.consumer.consumer:"} <= refusers(), cause
        )


def test_a_private_authority_is_named_in_the_url(tmp_path, redis):
    url = f"{redis.url}?ssl_ca_certs={redis.certificate}"
    site = Site(tmp_path, CELERY_BROKER_URL=url, LAMPSITE_GAMES="switch")
    with site.serve(only=["worker", "beat"]):
        boards = "SELECT day FROM puzzles_dailyboard"
        wait_until(lambda: len(site.query(boards)) > 1, "the worker does what beat sent")
