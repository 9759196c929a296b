from contextlib import contextmanager
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.editing import changes
from puzzles.editing.history import history_of
from puzzles.engine.formats import read_boards, write_boards
from puzzles.games.lamps.engine.formats import FORMATS
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.schedule import dailies
from tests.contract.samples import sample_of
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import (
    EASY,
    OBLONG,
    SUNDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    judged,
    on,
    run,
    seen,
    whole_schedule,
)


def test_boards_go_on_the_next_free_days_of_their_level(editor, tmp_path):
    changes.approve(editor, seen(TUESDAY))
    file = tmp_path / "boards.txt"
    file.write_text(write_boards([EASY, samples.LONG_CHAIN], "puzzlink"))
    report = run("import_boards", file, OBLONG, "--author", "The puzzle club").splitlines()
    monday = TODAY + timedelta(7)
    assert report[0] == "Board 1 (7×7): One answer, level easy, for Monday 2026-11-09 (No. 17)."
    assert "Warning: This board does not suit a Sunday" in report[1]
    assert report[3] == "Boards stored: 3. They are unreviewed."
    credited = DailyBoard.objects.filter(author="The puzzle club")
    assert [(daily.day, daily.board) for daily in credited] == [
        (SUNDAY, samples.LONG_CHAIN),
        (monday, EASY),
        (monday + timedelta(1), OBLONG),
    ]
    entry = history_of(on(monday)).get()
    assert entry.change_message.startswith("Imported")
    assert not any([entry.user.is_active, entry.user.is_staff, entry.user.has_usable_password()])


def test_start_fills_days_in_turn_and_keeps_what_it_replaces(editor):
    changes.approve(editor, seen(TUESDAY))
    assert "an editor has worked on" in run("import_boards", EASY, OBLONG, "--start", TUESDAY)
    assert (on(TUESDAY).board, on(WEDNESDAY).board) == (EASY, OBLONG)
    assert ReplacedBoard.objects.count() == 2


def test_a_dry_run_gives_the_same_report_and_stores_nothing(editor):
    before = whole_schedule()
    *report, ending = run("import_boards", EASY, OBLONG, "--dry-run").splitlines()
    assert ending == "Dry run: nothing was stored."
    assert (whole_schedule(), User.objects.count(), LogEntry.objects.count()) == (before, 1, 0)
    assert run("import_boards", EASY, OBLONG).splitlines()[:-1] == report


def test_one_refusal_stores_nothing_and_every_board_is_reported(editor):
    before, out = whole_schedule(), StringIO()
    boards = [EASY, samples.SEVERAL, samples.turned(EASY), on(TODAY).board, OBLONG]
    with pytest.raises(CommandError, match=r"refused: 3 of 5\. Nothing was stored"):
        run("import_boards", *boards, out=out)
    expected = ["One answer", "Several", "twin of board 1", "twin of Lamps No. 10", "One answer"]
    for words, line in zip(expected, out.getvalue().splitlines(), strict=True):
        assert words in line
    assert whole_schedule() == before
    assert not ReplacedBoard.objects.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "missing.txt: No such file"),
        (["--start", TODAY], "is published"),
        (["--start", "9999-12-31"], "years away"),
        (["--start", "soon"], "not a date"),
        (["--every", "0"], "not a number of days"),
        (["--game", "chess"], "invalid choice"),
        (["--author", "a" * 81], "at most 80"),
    ],
)
def test_bad_arguments_are_explained(editor, arguments, message):
    with pytest.raises(CommandError, match=message):
        run("import_boards", EASY, *arguments)


@pytest.mark.parametrize("name", FORMATS.writers)
@pytest.mark.parametrize("titles", [[], ["--titles"]])
def test_export_reads_back_and_holds_future_boards_only_when_asked(editor, name, titles):
    boards = [daily.board for daily in DailyBoard.objects.all()]
    export = ["export_boards", "--format", name, *titles]
    assert read_boards(run(*export)) == boards[:2]
    assert read_boards(run(*export, "--include-future")) == boards
    assert read_boards(run(*export, "--start", TODAY, "--end", SUNDAY)) == [boards[1]]


@pytest.mark.parametrize(("start", "first"), [(["--start", SUNDAY], SUNDAY), ([], TUESDAY)])
def test_every_makes_a_weekly_slot(editor, start, first):
    run("import_boards", EASY, OBLONG, samples.LONG_CHAIN, "--every", 7, *start)
    days = [first + timedelta(weeks=week) for week in range(3)]
    assert [on(day).board for day in days] == [EASY, OBLONG, samples.LONG_CHAIN]
    assert LogEntry.objects.count() == 3


def test_a_title_and_credit_come_from_the_file_and_reach_players(editor, client, clock, tmp_path):
    file = tmp_path / "guest.txt"
    file.write_text(f"Title: <Night> & day\nby The puzzle club\n{write_boards([EASY], 'text')}")
    assert "Title: “<Night> & day”" in run("import_boards", file)
    assert (on(TUESDAY).title, on(TUESDAY).author) == ("<Night> & day", "The puzzle club")
    clock.move_to(samples.MIDNIGHT)
    assert "&lt;Night&gt; &amp; day" in client.get(f"/lamps/{TUESDAY}/").text


def test_options_overrule_the_files_title_and_credit(editor):
    run("import_boards", f"Night\nby Us\n{EASY}", "--no-titles", "--author", "The puzzle club")
    assert (on(TUESDAY).title, on(TUESDAY).author) == ("", "The puzzle club")


def test_a_title_that_is_too_long_is_cut_and_reported(editor):
    assert "word…”" in run("import_boards", f"{'word ' * 30}\n{EASY}")
    assert len(on(TUESDAY).title) <= 80


@pytest.mark.parametrize("title", ["", "Night light"])
def test_an_exports_number_and_date_do_not_become_a_title(editor, title):
    changes.place(editor, seen(TUESDAY), judged(EASY), title=title, author="Us", action="Placed")
    export = run(
        "export_boards", "--titles", "--include-future", "--start", TUESDAY, "--end", TUESDAY
    )
    assert export.startswith("Lamps No. 11 Tuesday 2026-11-03 easy")
    changes.place(editor, seen(TUESDAY), judged(OBLONG), action="Placed")
    run("import_boards", export, "--start", SUNDAY)
    assert (on(SUNDAY).board, on(SUNDAY).title, on(SUNDAY).author) == (EASY, title, "Us")


def test_a_day_in_a_far_year_is_questioned(editor):
    assert "Is the year right?" in run("import_boards", EASY, "--start", "2072-11-01")


@pytest.fixture
def under_the_lock(monkeypatch):
    """The queries of each spell under the schedule's lock."""
    spells, lock = [], dailies.one_writer_at_a_time

    @contextmanager
    def watched():
        with lock(), CaptureQueriesContext(connection) as queries:
            yield
        spells.append([query["sql"] for query in queries])

    monkeypatch.setattr(dailies, "one_writer_at_a_time", watched)
    return spells


def test_a_dry_run_and_a_refused_import_only_read(editor):
    with CaptureQueriesContext(connection) as queries:
        run("import_boards", EASY, OBLONG, "--dry-run")
        with pytest.raises(CommandError):
            run("import_boards", EASY, samples.SEVERAL)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_the_lock_is_held_for_as_few_queries_whatever_the_number_of_boards(editor, under_the_lock):
    run("import_boards", samples.LONG_CHAIN)
    run("import_boards", EASY)
    run("import_boards", *(sample_of(samples.LAMPS, seed=n).board for n in range(6)), "--every", 1)
    _first, one, six = under_the_lock
    assert len(six) <= len(one) + 1  # New days and stored ones are written apart.


def just_before_the_lock(monkeypatch, event):
    lock = dailies.one_writer_at_a_time

    def late():
        monkeypatch.setattr(dailies, "one_writer_at_a_time", lock)
        event()
        return lock()

    monkeypatch.setattr(dailies, "one_writer_at_a_time", late)


def test_a_day_that_is_approved_during_an_import_is_left_alone(editor, monkeypatch):
    just_before_the_lock(monkeypatch, lambda: changes.approve(editor, seen(TUESDAY)))
    assert "for Monday 2026-11-09" in run("import_boards", EASY)
    assert (on(TUESDAY).review, on(TODAY + timedelta(7)).board) == ("approved", EASY)


def test_midnight_during_an_import_stores_nothing(editor, monkeypatch, clock):
    before = whole_schedule()
    just_before_the_lock(monkeypatch, lambda: clock.move_to(samples.MIDNIGHT))
    with pytest.raises(CommandError, match=r"published.*Nothing was stored"):
        run("import_boards", EASY, OBLONG, "--start", TUESDAY)
    assert whole_schedule() == before


def test_an_import_can_move_a_board_that_it_displaces_with_its_flag(editor):
    changes.flag(editor, seen(TUESDAY), "Dull")
    tuesdays = on(TUESDAY).board
    run("import_boards", EASY, tuesdays, "--start", TUESDAY)
    assert (on(WEDNESDAY).board, on(WEDNESDAY).note, on(TUESDAY).note) == (tuesdays, "Dull", "")
