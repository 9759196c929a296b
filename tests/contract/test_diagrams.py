"""Each game's diagram, as a day's images and as the desk's clippings."""

from dataclasses import replace
from datetime import timedelta
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from lampsite.core import limits
from puzzles.game.diagram import Circle, Line, Rectangle, Text
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.printing.previews import board_png
from tests.contract.forms import parse
from tests.contract.samples import TODAY, sample_of
from tests.puzzles.desk.samples import day_url, log_in, make_editor

pytestmark = pytest.mark.sqlite_only
TOMORROW = TODAY + timedelta(1)


def corners(shape):
    match shape:
        case Rectangle(x, y, width, height):
            return (x, y), (x + width, y + height)
        case Circle(x, y, radius):
            return (x - radius, y - radius), (x + radius, y + radius)
        case Line(x, y, to_x, to_y):
            return (x, y), (to_x, to_y)
        case Text(x, y, text, size):
            return (x - 0.28 * size * len(text), y), (x + 0.28 * size * len(text), y)


def words_in(svg):
    return " ".join(text.text for text in ElementTree.fromstring(svg).findall("{*}text"))


def test_the_start_and_the_answer_differ_and_keep_to_their_room(sample):
    start, answer = (
        sample.game.display.diagram(sample.board, at) for at in (sample.start, sample.answer)
    )
    assert start != answer
    for diagram in (start, answer):
        points = [point for shape in diagram.shapes for point in corners(shape)]
        assert all(0 <= x <= diagram.width and 0 <= y <= diagram.height for x, y in points)
        assert all(one.text.isascii() for one in diagram.shapes if isinstance(one, Text))


def test_the_pages_preview_is_its_board(daily, client):
    page = parse(client.get(f"/{daily.game}/today/").text)
    address = page.select_one('[property="og:image"]')["content"]
    assert address == f"http://testserver/{daily.game}/{TODAY}/board.png"
    response = client.get(address)
    assert (response["Content-Type"], dict(response.cookies)) == ("image/png", {})
    image = Image.open(BytesIO(response.content))
    assert image.size == (1200, 630)
    left, top, right, bottom = image.convert("L").point(lambda tone: tone < 128).getbbox()
    assert 285 < left < right < 915, "It survives a square crop."
    assert max(right - left, bottom - top) > 500


def test_a_png_shows_its_licence_in_any_of_the_sites_languages(easy, db, clock):
    stored = easy.store(TODAY)
    puzzle = Puzzle.of_daily(stored, Setting.DAILY, "/")
    licences = ["", "CC BY 4.0", "Käthe", "Köthe", "山", "川", "山" * 500, "山" * 499 + "川"]
    assert len({board_png(replace(puzzle, licence=one)) for one in licences}) == len(licences)


def test_the_svg_is_the_start_and_nothing_more(easy, db, clock, client):
    game = easy.game
    easy.store(TODAY, title="Spoiler")
    response = client.get(f"/{game}/{TODAY}/board.svg")
    assert response["Content-Type"] == "image/svg+xml"
    start = game.display.diagram(easy.board, easy.start).shapes
    _title, _paper, *drawn = ElementTree.fromstring(response.content)
    licence = [easy.found.licence] if easy.found.licence else []
    assert [one.text for one in drawn] == [getattr(one, "text", None) for one in start] + licence
    assert b"Spoiler" not in response.content


@pytest.mark.parametrize("name", ["board.png", "board.svg"])
def test_an_image_opens_on_its_day(easy, db, clock, client, name):
    easy.store(TOMORROW)
    early = client.get(f"/{easy.game}/{TOMORROW}/{name}")
    assert early.status_code == 404
    assert "public" not in early.get("Cache-Control", "")
    clock.shift(timedelta(1))
    assert client.get(f"/{easy.game}/{TOMORROW}/{name}")["Cache-Control"].startswith("public")


def test_an_image_is_drawn_once_and_only_drawing_is_limited(daily, client, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_REQUESTS_PER_MINUTE", 1)
    address = f"/{daily.game}/{TODAY}/board"
    tag = client.get(f"{address}.svg")["ETag"]
    assert client.get(f"{address}.svg", headers={"If-None-Match": tag}).status_code == 304
    assert client.get(f"{address}.png").status_code == 429


def test_an_editor_gets_a_future_board_and_its_answer_apart(easy, db, clock, client):
    game = easy.game
    sample_of(game, seed=1).store(TOMORROW, title="Moth", author="A & <b>")
    response = log_in(client, make_editor("editor")).get(day_url("print_day", TOMORROW) + "?files")
    files = ZipFile(BytesIO(response.content))
    names = [f"puzzles/{TOMORROW}-{game}.svg", f"answers/{TOMORROW}-{game}-answer.svg"]
    assert files.namelist() == names
    puzzle, answer = (words_in(files.read(name)) for name in names)
    for part in (f"{game.name} No. 11", game.display.rules_in_a_line, "by A & <b>"):
        assert str(part) in puzzle
    assert f"http://testserver/{game}/{TOMORROW}/" in puzzle
    assert ("Moth" in puzzle, "Moth" in answer) == (not game.hides_title, game.hides_title)
    for name in names:
        parts = ElementTree.fromstring(files.read(name)).iter()
        colours = {part.get(paint, "none") for part in parts for paint in ("fill", "stroke")}
        assert colours <= {"none", "#000000", "#ffffff"}
