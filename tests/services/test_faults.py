"""Real faults. After each, no board is lost, doubled or changed, and nobody has stepped in."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.services.processes import wait_until
from tests.services.site import PROJECT, Site

GAMES = ["lamps", "switch"]
QUICK_BEAT = {
    "DJANGO_SETTINGS_MODULE": "tests.services.quick_beat",
    "PYTHONPATH": PROJECT,
    "LAMPSITE_GAMES": ",".join(GAMES),
    "LAMPSITE_WEB_PROCESSES": 1,
}
PUBLIC_PAGES = ["/", "/lamps/archive/", "/lamps/more/", "/switch/today/", "/privacy/"]


@pytest.fixture
def services(postgres, redis):
    return QUICK_BEAT | {"DATABASE_URL": postgres.new_database(), "CELERY_BROKER_URL": redis.url}


@pytest.fixture(params=["embedded", "postgresql and redis"])
def either_site(request, tmp_path):
    embedded = request.param == "embedded"
    return Site(tmp_path, **QUICK_BEAT if embedded else request.getfixturevalue("services"))


def boards(site, game="lamps"):
    columns = "day, grid, fingerprint"
    return site.query(
        f"SELECT {columns} FROM puzzles_dailyboard WHERE game = '{game}' ORDER BY day"
    )


def boards_in_mid_fill(site):
    wait_until(lambda: len(boards(site)) > 10, "the worker is making boards", pause=0.01)
    return boards(site)


def assert_year_fills(site, keeping):
    first_day = date.fromisoformat(site.environment["LAMPSITE_FIRST_DAY"])
    days = site.days_old + 1 + 365

    def is_full():
        return all(len(boards(site, game)) >= days for game in GAMES)

    wait_until(is_full, "the year is full", pause=0.4)  # Each look costs the worker CPU.
    for game in GAMES:
        offsets = [
            (date.fromisoformat(str(day)) - first_day).days for day, *_ in boards(site, game)
        ]
        assert offsets == list(range(len(offsets)))
    stored = boards(site)
    assert len({fingerprint for _, _, fingerprint in stored}) == len(stored)
    assert set(keeping) <= set(stored)


def assert_it_recovers(site, keeping):
    """The year fills and scheduling goes on, even if the year was full before the fault came."""
    assert_year_fills(site, keeping)
    last_run = "SELECT finished_at FROM puzzles_schedulingrun"
    so_far = site.query(last_run)
    wait_until(lambda: site.query(last_run) != so_far, "scheduling succeeds again", pause=0.4)


def assert_players_are_served(server):
    assert server.health().status == 200
    assert {page: server.get(page).status for page in PUBLIC_PAGES} == dict.fromkeys(
        PUBLIC_PAGES, 200
    )


def test_a_worker_killed_in_mid_task(either_site):
    with either_site.serve() as server:
        before = boards_in_mid_fill(either_site)
        server.part("worker").kill()
        assert len(boards(either_site)) < 365
        assert_players_are_served(server)
        assert_it_recovers(either_site, keeping=before)


def test_two_machines_start_at_once_on_one_empty_database(tmp_path, services):
    sites = [Site(tmp_path / name, **services) for name in ("one", "two")]
    with ExitStack() as running, ThreadPoolExecutor() as starter:
        servers = list(starter.map(lambda site: running.enter_context(site.serve()), sites))
        assert_year_fills(sites[0], keeping=boards_in_mid_fill(sites[0]))
        one, two = (server.get("/", {"Host": "example.org"}).text for server in servers)
        assert one == two
        assert not any("Traceback" in server.log() for server in servers)


def test_two_schedule_commands_at_once(tmp_path, database_url):
    site = Site(tmp_path, DATABASE_URL=database_url, **QUICK_BEAT)
    with site.start("schedule") as one, site.start("schedule") as two:
        assert (one.popen.wait(), two.popen.wait()) == (0, 0), one.log() + two.log()
    assert_year_fills(site, keeping=[])


def test_redis_down_at_the_start_and_again_later(tmp_path, services, redis):
    site = Site(tmp_path, **services)
    redis.stop()
    with site.serve() as server:
        assert_players_are_served(server)
        redis.start()
        before = boards_in_mid_fill(site)
        redis.stop()
        assert_players_are_served(server)
        wait_until(lambda: "Connection to broker lost" in server.log(), "the worker notices")
        redis.start()
        assert_it_recovers(site, keeping=before)


def test_redis_frozen(tmp_path, services, redis):
    site = Site(tmp_path, **services)
    with site.serve() as server:
        before = boards_in_mid_fill(site)
        redis.freeze()
        assert_players_are_served(server)
        sending = "from puzzles.tasks import fill_schedule; fill_schedule.delay()"
        assert "Timeout" in site.run("shell", "--command", sending, check=False).stderr
        wait_until(lambda: "Timeout" in server.log(), "the worker or beat notices")
        redis.thaw()
        assert_it_recovers(site, keeping=before)


def test_no_public_request_touches_the_broker(tmp_path, services, redis):
    with Site(tmp_path, **services).serve(only=["web"]) as server:
        before = redis.connections_so_far()
        assert_players_are_served(server)
        assert server.get("/lamps/more/new/?level=easy&size=5").status == 303
        assert redis.connections_so_far() == before + 1  # the one that asks


def test_the_database_restarted(tmp_path, services, postgres):
    site = Site(tmp_path, **services)
    with site.serve() as server:
        before = boards_in_mid_fill(site)
        assert_players_are_served(server)
        postgres.stop()
        try:
            health = server.health()
            assert (health.status, health.json()["database"]) == (503, "unavailable")
            failure = server.get(f"/lamps/{before[0][0]}/")
            assert failure.status == 500
            assert "A fuse has blown" in failure.text
            assert "OperationalError" in server.log()
        finally:
            postgres.start()
        for _ in range(5):  # Enough to meet each thread's old connection.
            assert_players_are_served(server)
        assert_it_recovers(site, keeping=before)


def test_no_worker_for_weeks_then_the_first_requests_make_one_board(tmp_path, database_url):
    site = Site(tmp_path, days_old=30, DATABASE_URL=database_url, **QUICK_BEAT)
    site.environment["LAMPSITE_WEB_PROCESSES"] = "2"
    site.run("schedule", "--days=0")
    with site.serve(only=["web", "beat"]) as server:
        before = boards(site)[:9]
        site.query(f"DELETE FROM puzzles_dailyboard WHERE day > '{before[-1][0]}'")

        with ThreadPoolExecutor(16) as players:
            replies = list(players.map(server.get_patiently, ["/"] * 16))
        assert {(reply.status, reply.body) for reply in replies} == {(200, replies[0].body)}
        published = boards(site)
        assert len(published) == len(before) + 1
        assert server.health().json()["days_stocked"] == 0

        with site.worker():
            assert_year_fills(site, keeping=published)


def test_a_clock_that_jumps_400_days_ahead_and_back(tmp_path):
    jumping = {"DJANGO_SETTINGS_MODULE": "tests.services.jumping_clock", "LAMPSITE_GAMES": "switch"}
    site = Site(tmp_path, **QUICK_BEAT | jumping)

    def scheduled_days_ahead():
        last = server.health().json()["last_scheduled"]
        return last and round((datetime.fromisoformat(last) - datetime.now(UTC)) / timedelta(1))

    with site.serve() as server:
        for days in (400, 0):
            (tmp_path / "days-ahead").write_text(str(days))
            wait_until(lambda: scheduled_days_ahead() == days, "scheduling follows", pause=0.2)  # noqa: B023
        wait_until(lambda: not server.health().json()["warnings"], "it is well")
        site.query("DELETE FROM puzzles_practiceboard")
        wait_until(lambda: site.query("SELECT 1 FROM puzzles_practiceboard"), "it restocks")
