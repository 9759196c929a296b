"""A licence's credit stays with its board, and generated Pictures keep what their code holds."""

from html import escape

import pytest
from django.core.management import CommandError
from django.urls import reverse

from puzzles.admin.pages import desk_url
from puzzles.editing import changes, invitations
from puzzles.editing.verdict import judge
from puzzles.engine.board import Labelled
from puzzles.games.picture.game import GAME as PICTURE
from puzzles.models import DailyBoard, ReplacedBoard
from tests.contract.forms import parse
from tests.contract.samples import sample_of
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import MIDNIGHT, TODAY, TUESDAY, WEDNESDAY, edit_form, run, save

ICONS = "Twemoji"
LICENCE = "CC BY 4.0 <The puzzle club>"
DRAWN = PICTURE.formats.read("###\n#..\n###\n")[0].board


@pytest.fixture
def editor(db, clock):
    return samples.make_editor("editor")


@pytest.fixture
def generated(editor):
    return sample_of(PICTURE).store(TUESDAY, review="approved")


def on(day):
    return DailyBoard.objects.of(PICTURE).get(day=day)


def seen(day):
    return changes.Seen(
        PICTURE, day, changes.revision_of(DailyBoard.objects.of(PICTURE).filter(day=day).first())
    )


def place(editor, day, board=DRAWN, **labels):
    return changes.place(editor, seen(day), judge(PICTURE, board), action="Placed", **labels)


def with_a_square_changed(text):
    flip = {"#": ".", ".": "#"}
    edits = (text[:at] + flip[one] + text[at + 1 :] for at, one in enumerate(text) if one in flip)
    boards = ((edit, PICTURE.formats.read(edit)[0].board) for edit in edits)
    return next(edit for edit, board in boards if not judge(PICTURE, board).verdict.problem)


def test_a_new_title_keeps_a_generated_pictures_approval_and_licence(desk, generated):
    save(desk, edit_form(desk, generated) | {"title": "Night"}, PICTURE)
    assert (on(TUESDAY).title, on(TUESDAY).review) == ("Night", "approved")
    assert ICONS in on(TUESDAY).full_licence
    assert not ReplacedBoard.objects.exists()


def test_a_changed_square_keeps_the_title_and_the_licence(desk, generated):
    form = edit_form(desk, generated)
    save(desk, form | {"text": with_a_square_changed(form["text"])}, PICTURE)
    assert on(TUESDAY).board != generated.board
    assert (on(TUESDAY).title, on(TUESDAY).licence) == (form["title"], generated.full_licence)


def test_a_licence_outlasts_a_swap_a_replacement_and_put_back(editor, generated):
    place(editor, WEDNESDAY, licence=LICENCE)
    changes.swap(editor, seen(TUESDAY), seen(WEDNESDAY))
    assert (on(TUESDAY).licence, on(WEDNESDAY).full_licence) == (LICENCE, generated.full_licence)
    assert place(editor, TUESDAY, PICTURE.formats.read("##\n#.\n")[0].board).full_licence == ""
    assert changes.put_back(editor, seen(TUESDAY), ReplacedBoard.objects.get()).licence == LICENCE


def test_a_replaced_picture_that_is_brought_back_bare_gets_its_licence(editor, generated):
    place(editor, TUESDAY)
    run(
        "import_boards",
        PICTURE.formats.writers["text"](generated.board),
        "--game",
        PICTURE,
    )
    assert DailyBoard.objects.exclude(day=TUESDAY).get().licence == generated.full_licence


def test_a_licence_shows_wherever_its_board_does(desk, editor, clock):
    daily = place(editor, TUESDAY, licence=LICENCE)
    sample_of(PICTURE).store(TODAY)
    for page in (desk_url("change", daily.pk), f"/playtest/{invitations.token_for(daily)}/"):
        assert escape(LICENCE) in desk.get(page).text
    for clipping in parse(desk.get(desk_url("print_day", TUESDAY)).text).select(".paper"):
        assert "CC BY 4.0" in clipping.text
    clock.move_to(MIDNIGHT)
    assert escape(LICENCE) in desk.get(f"/picture/{TUESDAY}/").text
    assert escape(LICENCE) in desk.get("/picture/embed/").text
    assert "CC BY 4.0" in desk.get(reverse("puzzles:svg", args=[PICTURE, TUESDAY])).text
    sheet = parse(desk.get(f"/picture/week/{TODAY}/").text)
    assert [" ".join(line.text.split()) for line in sheet.select(".licence")] == [
        f"No. 10 · {on(TODAY).full_licence}",
        f"No. 11 · {LICENCE}",
    ]


def test_the_list_finds_a_generated_picture_by_its_title(desk, generated):
    for words, found in ((generated.full_title.upper(), [generated]), ("nothing like it", [])):
        assert list(desk.get(desk_url("changelist", q=words)).context["cl"].result_list) == found


def test_a_replaced_picture_shows_its_drawing(desk, editor, generated):
    def filled(selector):
        page = parse(desk.get(desk_url("change", generated.pk)).text)
        return str(page.select_one(f"[aria-labelledby={selector}] .diagram").select("[data-mark]"))

    drawing = filled("answer")
    assert drawing != filled("puzzle")
    place(editor, TUESDAY)
    assert filled("replaced") == drawing


@pytest.mark.parametrize("name", PICTURE.formats.writers)
@pytest.mark.parametrize("titles", [[], ["--titles"]])
def test_licences_go_out_in_an_export_and_come_back(editor, generated, name, titles):
    place(editor, WEDNESDAY, licence=LICENCE)
    file = run("export_boards", "--game", PICTURE, "--include-future", "--format", name, *titles)
    DailyBoard.objects.all().delete()
    run("import_boards", file, "--game", PICTURE, "--start", TUESDAY, "--no-titles")
    assert (on(TUESDAY).full_licence, on(WEDNESDAY).licence) == (generated.full_licence, LICENCE)


def test_a_files_licence_is_kept_by_the_desk_and_is_never_cut(desk):
    save(desk, {"text": PICTURE.formats.write([Labelled(DRAWN, licence=LICENCE)], "non")}, PICTURE)
    assert DailyBoard.objects.get().licence == LICENCE
    file = PICTURE.formats.write([Labelled(sample_of(PICTURE).board, licence="word " * 101)], "non")
    with pytest.raises(CommandError, match="refused"):
        run("import_boards", file, "--game", PICTURE)
