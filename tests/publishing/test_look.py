"""The site's name and its theme."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from django.core.management import CommandError
from django.template.loader import render_to_string
from PIL import Image

from lampsite.core import theme
from lampsite.operations import theming
from tests.services.site import PROJECT

pytestmark = pytest.mark.usefixtures("db", "clock")

NAME = 'Rätsel & "<b>Co</b>" {{ 1 }} 100%s'


def page_at(client, path):
    return BeautifulSoup(client.get(path).text, "html.parser")


@pytest.fixture
def folder(settings, tmp_path):
    settings.LAMPSITE_THEME_DIR = tmp_path
    return tmp_path


@pytest.mark.parametrize(
    "path", ["/", "/today/", "/privacy/", "/lamps/embed/", "/no/", "/feed.xml"]
)
def test_the_name_replaces_ours_and_stays_text(client, settings, path):
    settings.LAMPSITE_NAME = NAME
    text = client.get(path).text
    assert "Rätsel &amp; " in text
    assert "<b>Co" not in text
    assert "Lampsite" not in text


@pytest.mark.parametrize("template", ["500.html", "admin/error.html"])
def test_pages_that_are_drawn_with_no_request_have_the_name(settings, template):
    settings.LAMPSITE_NAME = NAME
    assert NAME in BeautifulSoup(render_to_string(template), "html.parser").title.text


def pictures_of(client):
    page = page_at(client, "/today/")
    named = page.select("link[rel$=icon], .brand img, meta[property='og:image']")
    icons = client.get("/manifest.webmanifest").json()["icons"]
    addresses = [one.get("href") or one.get("src") or one["content"] for one in [*named, *icons]]
    return {address.partition("/static/")[2] for address in addresses}


def test_no_picture_of_a_named_site_is_ours(client, settings):
    settings.LAMPSITE_NAME = NAME
    names = {"favicon.svg", "touch-icon.png", "icon-192.png", "icon-512.png", "preview.png"}
    assert pictures_of(client) == {f"unbranded/{name}" for name in names}
    for name in names - {"favicon.svg"}:
        plain, ours = (Path(finders.find(f"{each}/{name}")) for each in ("unbranded", "lampsite"))
        assert theme.png_size(plain) == theme.png_size(ours)


@pytest.mark.parametrize(("language", "folder"), [("en", "lampsite"), ("de", "unbranded")])
def test_our_preview_is_only_for_readers_of_english(client, settings, language, folder):
    settings.LAMPSITE_LANGUAGE = language
    assert {f"{folder}/preview.png", "lampsite/touch-icon.png"} <= pictures_of(client)


def test_an_app_that_was_installed_with_no_id_stays_the_same_app(client):
    app = client.get("/manifest.webmanifest").json()
    assert app["id"] == app["start_url"] == "/today/"


def test_the_example_theme(client, settings):
    settings.LAMPSITE_THEME_DIR = PROJECT / "docs" / "example-theme"
    settings.LAMPSITE_NAME = NAME
    assert theming.check_files() == []
    board, privacy = page_at(client, "/"), page_at(client, "/privacy/")
    assert board.select("link[rel=stylesheet]")[-1]["href"] == "/static/theme/theme.css"
    assert board.select_one(".brand img")["src"] == "/static/theme/icon.svg"
    assert board.select_one("link[rel=icon]")["href"] == "/static/theme/icon.svg"
    app = client.get("/manifest.webmanifest").json()
    assert (app["name"], app["icons"][0]["src"]) == (NAME, "/static/theme/icon.svg")
    links = [link.text for link in board.select("footer a")]
    assert links == ["Guides", "Privacy", "Impressum", "Feed"]
    assert privacy.find("h2", string="Who runs this site").find_next("p").text.startswith(NAME)


def test_a_header_replaces_the_brand_and_no_other_template_is_replaced(client, folder):
    (folder / "header.html").write_bytes(b"\xef\xbb\xbf<a href='/'>Ours</a>\r\n")
    (folder / "base.html").write_text("Everything")
    links = [link.text for link in page_at(client, "/today/").select("header a")]
    assert links[1:3] == ["Ours", "Today"]
    assert [one.msg for one in theming.check_files()] == [
        "LAMPSITE_THEME_DIR: base.html replaces nothing."
    ]


def test_only_styles_pictures_and_fonts_are_served(folder):
    for name in ("theme.css", "fonts/a.woff2", "notes.txt", "about.html", ".git/a.css", "a.js"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    finder = theme.Finder()
    assert {name for name, _ in finder.list([])} == {"theme.css", "fonts/a.woff2"}
    assert finder.find("theme/theme.css")
    assert not finder.find("theme/notes.txt")


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("footer.html", b"{% if %}", "not a valid template"),
        ("about.html", "Köln".encode("cp1252"), "not UTF-8"),
        ("theme.css", "a {}".encode("utf-16"), "not UTF-8"),
        ("icon.png", b"GIF89a", "square PNG"),
        ("Theme.css", b"", "Did you mean theme.css?"),
        ("notes.txt", b"", "holds none of"),
    ],
)
def test_a_fault_is_named_at_start_up(folder, name, content, said):
    (folder / name).write_bytes(content)
    assert said in " ".join(map(str, theming.check_files()))


def test_a_square_png_is_the_icon_everywhere(client, folder):
    Image.new("RGB", (256, 256)).save(folder / "icon.png")
    assert theming.check_files() == []
    icons = page_at(client, "/today/").select("link[rel$=icon]")
    assert [icon["href"] for icon in icons] == ["/static/theme/icon.png"] * 2
    [icon] = client.get("/manifest.webmanifest").json()["icons"]
    assert (icon["src"], icon["sizes"]) == ("/static/theme/icon.png", "256x256")


def test_a_slot_that_cannot_be_drawn_stops_the_start(folder):
    (folder / "footer.html").write_text("{% url 'nowhere' %}")
    with pytest.raises(CommandError, match=r"footer\.html cannot be shown"):
        theming.check_slots()
