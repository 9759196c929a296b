from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from puzzles.models import DailyBoard, DayNote
from puzzles.printing.wrapping import wrap
from tests.contract.forms import parse
from tests.puzzles.desk.samples import FRIDAY, TODAY, TUESDAY, day_url


def headings(page, part):
    return [svg.select_one("text").text for svg in page.select(f"[data-{part}] svg")]


def puzzle_file(desk, **fields):
    DailyBoard.objects.filter(day=TUESDAY).update(**fields)
    files = ZipFile(BytesIO(desk.get(day_url("print_day", TUESDAY), {"files": "svg"}).content))
    return ElementTree.fromstring(files.read(f"puzzles/{TUESDAY}-lamps.svg"))


def test_any_day_of_a_week_prints_it_from_monday_with_the_answers_last(desk):
    link = parse(desk.get(day_url("week", FRIDAY)).text).find("a", string="Print")
    assert link["href"] == day_url("print_week", TODAY)
    page = parse(desk.get(day_url("print_week", FRIDAY)).text)
    week = [f"Lamps No. {number}" for number in range(10, 17)]
    assert headings(page, "puzzles") == headings(page, "answers") == week
    assert page.select(".paper")[-1].has_attr("data-answers")
    assert not page.select("[data-puzzles] circle"), "A lamp belongs to the answer."
    assert not page.select("style, [style]")


def test_the_files_are_those_of_the_page(desk):
    address = day_url("print_week", FRIDAY)
    link = parse(desk.get(address, {"game": "lamps"}).text).find("a", string="Download SVG files")
    response = desk.get(address + link["href"])
    assert response["Content-Disposition"] == f'attachment; filename="lamps-week-{TODAY}.zip"'
    assert "no-store" in response["Cache-Control"]
    assert len(ZipFile(BytesIO(response.content)).namelist()) == 14


def test_missing_and_flagged_boards_are_named(desk):
    DailyBoard.objects.filter(day=FRIDAY).delete()
    DailyBoard.objects.filter(day=TUESDAY).update(review="flagged")
    missing, flagged = parse(desk.get(day_url("print_week", TODAY)).text).select(".notice")
    assert missing.text == "Left out, with no board: Friday."
    assert flagged.text == f"Flagged: Lamps No. 11, {TUESDAY}."
    assert "no board to print" in desk.get(day_url("print_day", FRIDAY)).text
    assert desk.get(day_url("print_day", FRIDAY), {"files": "svg"}).status_code == 404


def test_an_unknown_game_or_an_absurd_year_is_a_404(desk):
    assert desk.get(day_url("print_day", TODAY), {"game": "chess"}).status_code == 404
    assert desk.get(day_url("print_week", TODAY.replace(year=9999))).status_code == 404


def test_a_credit_stays_text_in_the_file_and_on_the_page(desk):
    svg = puzzle_file(desk, author="</text><script>&\x01é灯")
    assert "by </text><script>& é灯" in " ".join(text.text for text in svg.findall("{*}text"))
    assert not parse(desk.get(day_url("print_day", TUESDAY)).text).select(".paper script")


def test_a_puzzle_has_the_publishers_name_and_address(desk, settings):
    settings.LAMPSITE_NAME, settings.SITE_ORIGIN = "Süd & Ost", "https://example.org"
    *_, name, address = (text.text for text in puzzle_file(desk, title="").findall("{*}text"))
    assert (name, address) == ("Play it at Süd & Ost", f"https://example.org/lamps/{TUESDAY}/")


def test_a_days_note_is_printed_before_its_boards(desk):
    DayNote.objects.create(day=TUESDAY, text="Mind the <b>gap</b>")
    for query in ({}, {"game": "lamps"}):
        page = parse(desk.get(day_url("print_week", TODAY), query).text)
        assert headings(page, "puzzles")[1:3] == ["Tuesday 3 November 2026", "Lamps No. 11"]
        assert page.select_one(".paper text:-soup-contains('Mind the <b>gap</b>')")
    files = ZipFile(BytesIO(desk.get(day_url("print_day", TUESDAY), {"files": "svg"}).content))
    assert b"Mind the &lt;b&gt;gap" in files.read(f"notes/{TUESDAY}-note.svg")


def test_a_large_board_gets_two_columns(desk):
    assert puzzle_file(desk, title="Small").get("width") == "88mm"
    rows = "/".join(["." * 25] * 25)
    assert puzzle_file(desk, grid=rows, answer="-" * 625).get("width") == "176mm"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ("one  lamp\nand one dot", ["one lamp", "and one dot"]),
        ("at a.org/games/one", ["at", "a.org/", "games/one"]),
        ("W" * 8, ["W" * 6, "WW"]),
        ("1 灯りをすべて消す", ["1 灯りをすべ", "て消す"]),
        ("灯りを消そう。", ["灯りを消そ", "う。"]),
    ],
)
def test_lines_break_at_spaces_where_there_are_any(text, lines):
    assert list(wrap(text, 6)) == lines
