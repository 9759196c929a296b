import fcntl
import os
from uuid import uuid4

import pytest
from django.db import connection

from puzzles.printing.jobs import Job
from tests.contract.forms import parse
from tests.puzzles.desk.samples import SUNDAY, TODAY, day_url, url
from tests.services.processes import wait_until

LAYOUT = {"format": "pdf", "paper": "letter", "per_page": 2}


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def ask(desk, form="days", **fields):
    fields = LAYOUT | {"start": TODAY, "end": SUNDAY} | fields
    return desk.post(url("booklet"), {form: ""} | {f"{form}-{k}": v for k, v in fields.items()})


def job_with_log(text):
    job = Job(uuid4())
    job.folder.mkdir(parents=True)
    job.log.write_text(text)
    return job, f"{url('booklet')}{job.key}/"


def test_a_weeks_page_leads_to_a_form_with_its_days(desk):
    page = parse(desk.get(day_url("print_week", SUNDAY), {"game": "lamps"}).text)
    form = parse(desk.get(page.find("a", string="Make a PDF or a worksheet")["href"]).text)
    assert [one["value"] for one in form.select("[type=date]")] == [str(TODAY), str(SUNDAY)]
    assert form.select_one("[name=days-game] [selected]").text == "Lamps"


@pytest.mark.sqlite_only
@pytest.mark.django_db(transaction=True)
def test_another_process_makes_the_file(desk, monkeypatch, tmp_path):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "lampsite.settings")
    monkeypatch.setenv("LAMPSITE_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{connection.settings_dict['NAME']}")
    for form, fields, name in [
        ("days", {}, f"puzzles-{TODAY}-to-{SUNDAY}.pdf"),
        (
            "sheet",
            {"game": "lamps", "level": "easy", "count": 1, "format": "zip"},
            "lamps-easy-worksheet.zip",
        ),
    ]:
        address = ask(desk, form, **fields).url
        job = Job(address.split("/")[-2])
        wait_until(lambda job=job: not job.is_running, "the file is made")
        assert f"Download {name}" in desk.get(address).text
        file = desk.get(address, {"file": ""})
        assert file["Content-Type"] == f"application/{name[-3:]}"
        assert file.content.startswith(b"%PDF" if form == "days" else b"PK")
    desk.logout()
    assert desk.get(address, {"file": ""}).status_code == 302


def test_a_range_over_a_year_is_refused_and_the_form_kept(desk):
    page = parse(ask(desk, end="2028-01-01").text)
    assert "Print at most a year" in page.select_one(".errorlist").text
    assert page.select_one("[name=days-end]")["value"] == "2028-01-01"


def test_a_job_shows_its_progress_holds_others_back_and_tells_why_it_failed(desk):
    job, address = job_with_log("Setting puzzles: 30 of 90\n")
    with job.log.open("a") as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        page = desk.get(address)
        assert page["Refresh"]
        assert parse(page.text).progress.attrs == {"id": "progress", "value": "30", "max": "90"}
        assert "Another file is being made" in ask(desk).text
    assert "The work was stopped" in desk.get(address).text
    job.log.write_text("Cannot write <it>.\n")
    assert parse(desk.get(address).text).select_one(".notice").text == "Cannot write <it>."


def test_old_files_go_when_another_is_made(desk):
    (old, old_address), (_, new_address) = job_with_log(""), job_with_log("")
    os.utime(old.log, (0, 0))
    job = Job.start(["--help"], "none.pdf")
    wait_until(lambda: not job.is_running, "the job ends")
    assert (desk.get(old_address).status_code, desk.get(new_address).status_code) == (404, 200)
