import re
import subprocess
from datetime import timedelta
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
import zxingcpp
from django.core.management import CommandError, call_command
from PIL import Image

from puzzles.game.registry import games
from puzzles.management.commands import print_boards
from puzzles.models import DailyBoard, DayNote
from tests import needs
from tests.contract.samples import sample_of
from tests.puzzles.desk.samples import LAMPS, TODAY, TUESDAY, only_lamps, store_days

pytestmark = pytest.mark.usefixtures("db", "clock")
ONE_DAY = f"--start={TUESDAY} --end={TUESDAY}"
SIX_DAYS = f"--start={TODAY} --end={TODAY + timedelta(5)}"


@pytest.fixture
def write(tmp_path, settings):
    settings.SITE_ORIGIN = "https://example.org"

    def write(arguments, name="out.pdf"):
        write.said = StringIO()
        out = tmp_path / name
        call_command(
            "print_boards", *arguments.split(), out=out, stdout=StringIO(), stderr=write.said
        )
        return out

    return write


@pytest.fixture
def lamps(settings):
    only_lamps(settings)
    store_days(TODAY, 6)


def poppler(name, *arguments):
    program = needs.program(name, install="apt-get install poppler-utils")
    return subprocess.run([program, *map(str, arguments)], capture_output=True, check=True).stdout


def pages(pdf):
    text = poppler("pdftotext", "-raw", pdf, "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def links(pdf, page):
    picture = Image.open(BytesIO(poppler("pdftoppm", "-r", 200, "-f", page, "-l", page, pdf)))
    return sorted(code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.QRCode))


def test_a_booklet_has_a_cover_a_code_to_each_board_and_the_answers_last(write, lamps, settings):
    settings.LAMPSITE_NAME = "Süd & Ost"
    pdf = write(f"{SIX_DAYS} --per-page=6")
    cover, puzzles, answers = pages(pdf)
    assert cover.startswith("Süd & Ost 2 November 2026 – 7 November 2026")
    assert puzzles.count("Lamps No.") == answers.count("Answer for") == 6
    assert links(pdf, 2) == [f"https://example.org/lamps/{TODAY + timedelta(n)}/" for n in range(6)]
    assert b"(A4)" in poppler("pdfinfo", pdf)
    assert write.said.getvalue() == ""


@pytest.mark.parametrize(
    ("per_page", "counts"), [(1, [1] * 6), (2, [2] * 3), (3, [3, 3]), (4, [4, 2]), (5, [5, 1])]
)
def test_a_page_holds_as_many_as_asked(write, lamps, per_page, counts):
    pdf = write(f"{SIX_DAYS} --per-page={per_page} --paper=Letter")
    assert [page.count("Lamps No.") for page in pages(pdf)[1:-1]] == counts
    assert b"(letter)" in poppler("pdfinfo", pdf)


def test_every_game_prints_with_its_credit_and_no_title_that_is_an_answer(write):
    for game in games():
        sample_of(game).store(TUESDAY)
    DailyBoard.objects.filter(game="picture").update(title="Zeppelin")
    puzzles, answers = " ".join(pages(write(ONE_DAY))[1:]).split("Answers", 1)
    for daily in DailyBoard.objects.all():
        for part in (puzzles, answers):
            assert f"{daily.get_game().name} No. {daily.number}" in part
            assert daily.full_licence.replace(" ", "") in part.replace(" ", "")
    assert "Zeppelin" in answers
    assert "Zeppelin" not in puzzles


def test_editors_words_print_as_typed_in_embedded_fonts(write, lamps, settings):
    settings.LAMPSITE_LANGUAGE = "ja"
    DailyBoard.objects.filter(day=TUESDAY).update(
        author="Łukasz", title=r"**(\) {nb}**", licence="CC0"
    )
    DayNote.objects.create(day=TUESDAY, text="Gru\u0308ße <b>\x01\n灯り")
    DayNote.objects.create(day=TODAY, text="Another day")
    pdf = write(ONE_DAY)
    page = pages(pdf)[1]
    for words in ("Łukasz", r"**(\) {nb}**", "CC0", "Grüße <b> 灯り", "ランプ"):
        assert words in page
    assert "Another day" not in page
    assert re.findall(rb"(yes|no) +\w+ +\w+ +\d+ +0\n", poppler("pdffonts", pdf)) == [b"yes"] * 3


def test_a_large_board_gets_a_page_and_the_longest_words_stay_on_theirs(write, lamps):
    rows, licence = "/".join(["." * 25] * 25), "Some rights reserved. " * 300
    DailyBoard.objects.filter(day=TUESDAY).update(grid=rows, answer="-" * 625, licence=licence)
    DayNote.objects.create(day=TUESDAY, text="q\n" * 200)
    printed = pages(write(f"{SIX_DAYS} --per-page=6"))
    assert [page.count("Lamps No.") for page in printed[1:4]] == [1, 1, 4]
    assert (printed[2].count("reserved"), printed[2].count("q ")) == (300, 200)


def test_a_zip_has_each_puzzle_and_answer_and_what_is_amiss_is_named(write, lamps):
    DailyBoard.objects.filter(day=TUESDAY).update(review="flagged")
    files = ZipFile(write(f"--start={TODAY - timedelta(2)} --end={TUESDAY}", "out.ZIP"))
    assert len(files.namelist()) == 4
    assert b"https://example.org/lamps/" in files.read(f"puzzles/{TUESDAY}-lamps.svg")
    assert write.said.getvalue().splitlines() == [
        "Left out, with no board: Lamps on 2026-10-31 and 1 more.",
        f"Flagged: Lamps No. 11, {TUESDAY}.",
    ]


def test_a_worksheet_has_fresh_boards_and_never_a_daily(write):
    def boards():
        pdf = write("--game=lamps --level=easy --count=3 --seed=1")
        assert re.findall(r"\d\. Lamps", pages(pdf)[-1]) == ["1. Lamps", "2. Lamps", "3. Lamps"]
        return {LAMPS.notation.decode(link.split("/")[-2]) for link in links(pdf, 2)}

    first = boards()
    assert len(first) == 3
    scheduled = next(iter(first))
    sample_of(LAMPS).store(TUESDAY)
    DailyBoard.objects.update(grid=LAMPS.notation.write(scheduled))
    assert first - boards() == {scheduled}


def test_a_long_run_shows_progress(write, lamps, monkeypatch):
    monkeypatch.setattr(print_boards, "SECONDS_BETWEEN_LINES", 0)
    write(SIX_DAYS)
    assert "Setting puzzles: 3 of 6\n" in write.said.getvalue()


@pytest.mark.parametrize(
    ("arguments", "name", "cause"),
    [
        ("--start=2026-01-01 --end=2027-01-02", "a.pdf", "367 days. Print at most a year"),
        ("--start=2026-01-02 --end=2026-01-01", "a.pdf", "is before the first"),
        ("--start=2020-01-01 --end=2020-12-31", "a.pdf", "There is no board from"),
        ("--start=2026-01-01", "a.pdf", "Give either"),
        (f"{ONE_DAY} --level=easy --count=2", "a.pdf", "Give either"),
        ("--level=easy --count=0", "a.pdf", "from 1 to 200"),
        ("--level=easy --count=1 --size=99", "a.zip", "The size must be"),
        (f"{ONE_DAY} --per-page=7", "a.pdf", "invalid choice"),
        (f"{ONE_DAY} --origin=example.org", "a.pdf", "not a scheme and host"),
        (ONE_DAY, "a.png", "must end in .pdf or .zip"),
        (ONE_DAY, "nowhere/a.pdf", "Cannot write"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(
    write, settings, tmp_path, arguments, name, cause
):
    only_lamps(settings)
    sample_of(LAMPS).store(TUESDAY)
    with pytest.raises(CommandError, match=cause):
        write(arguments, name)
    assert not list(tmp_path.iterdir())


def test_a_failed_run_leaves_the_last_file_whole(write, tmp_path):
    (tmp_path / "out.pdf").write_text("last night")
    with pytest.raises(CommandError):
        write("--game=lamps --level=easy --count=1 --size=99")
    assert (tmp_path / "out.pdf").read_text() == "last night"
