"""An editor finds a subject, or has an image traced, and puts it on a day."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from puzzles.games.picture.engine.colours import runs_of
from puzzles.games.picture.game import GAME
from puzzles.models import DailyBoard
from tests.games.picture.engine.samples import crest
from tests.puzzles.desk.samples import TUESDAY, edit_form, log_in, make_editor, save, url

UPSIDE_DOWN = Image.Exif()
UPSIDE_DOWN[0x0112] = 3


@pytest.fixture
def desk(client, db, clock):
    return log_in(client, make_editor("editor"))


def verdict(desk, **fields):
    return desk.post(f"{url('verdict')}?game=picture", fields)


def blank(size, format="PNG"):
    Image.new("1", size).save(file := BytesIO(), format)
    return file.getvalue()


def test_a_subject_is_found_and_goes_on_a_day_with_its_title_colours_and_credit(desk):
    proposal = verdict(desk, subject="cat").context["proposal"]
    boards = proposal.form.cleaned_data["boards"]
    assert boards[0].title == "Cat"
    assert {one.title for one in boards} == {"Cat", "Black cat"}
    assert len(proposal.previews) == len(boards)

    save(desk, {"text": proposal.form.uploaded, "which": 2, "day": TUESDAY}, GAME)
    daily = DailyBoard.objects.get()
    assert (daily.full_title, daily.board.colours) == ("Cat", boards[1].board.colours)
    assert daily.full_licence.count("Twemoji") == 1
    save(desk, edit_form(desk, daily) | {"title": "Tom"}, GAME)
    assert DailyBoard.objects.get().grid == daily.grid


def test_a_search_with_no_script_fills_the_text_and_never_saves_a_board_unseen(desk):
    fields = {"subject": "fox", "day": TUESDAY, "place": f"{TUESDAY}:0"}
    form = desk.post(f"{url('add')}?game=picture", fields).context["form"]
    assert (form["text"].value()[:3], form["subject"].value()) == ("Fox", None)
    assert not DailyBoard.objects.exists()
    assert "No subject has “rupee”" in verdict(desk, subject="rupee").text


def test_a_crest_is_traced_and_goes_on_a_day_in_its_own_colours(desk):
    proposal = verdict(desk, image=SimpleUploadedFile("crest.png", crest())).context["proposal"]
    assert len(proposal.previews) > 3
    save(desk, {"text": proposal.form.uploaded, "day": TUESDAY, "title": "Rovers"}, GAME)
    daily = DailyBoard.objects.get()
    assert (daily.full_title, daily.full_licence) == ("Rovers", "")
    assert {colour for colour, _ in runs_of(daily.board.colours)} == {"ffffff", "c00000", "ffd000"}


@pytest.mark.parametrize(
    ("image", "tip"),
    [
        (crest("JPEG"), -1),
        (crest("JPEG", "CMYK"), -1),
        (crest("JPEG", exif=UPSIDE_DOWN), 0),
        (crest("PNG", "P", transparency=225), -1),
        (crest("PNG", "I;16"), -1),
    ],
    ids=["jpeg", "cmyk", "turned", "transparent", "16-bit"],
)
def test_an_image_is_read_as_it_is_seen(image, tip):
    widths = [sum(clue) for clue in GAME.maker.trace(image)[0].rows if clue]
    assert widths[tip] <= 4 < 8 <= widths[-1 - tip]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"###\n#..\n", "not a PNG or JPEG"),
        (lambda: blank((9, 9), "GIF"), "not a PNG or JPEG"),
        (lambda: crest()[:400], "it is damaged"),
        (lambda: crest() + bytes(5_000_000), "up to 5 MB"),
        (lambda: blank((5001, 5000))[:200], "up to 25 megapixels"),  # Its header is enough.
        (lambda: blank((40, 40)), "is blank"),
    ],
)
def test_what_cannot_be_traced_is_refused_with_its_cause(desk, make, cause):
    form = verdict(desk, image=SimpleUploadedFile("x.png", make())).context["proposal"].form
    [error] = form.non_field_errors()
    assert error.startswith("x.png: ")
    assert cause in error
