import random
import re
from collections import Counter
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.engine.words.vocabulary import STANDARD, Vocabulary
from puzzles.files import read_brought
from puzzles.game.diagram import Text
from puzzles.game.squares import Scene
from puzzles.games.slide.engine.clues import clues_of, stock_clues, words_with_avoided_clues
from puzzles.games.slide.engine.generator import generate
from puzzles.games.slide.game import GAME
from puzzles.models import DailyBoard, fingerprint_of
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.printing.clippings import puzzle_clipping
from tests.contract.forms import parse
from tests.contract.samples import TODAY

LINE = "cal./tubm/doge calm/tube/dog."
OWN = ["Still, ½ asleep; #1 <b>“mood”</b>", "Toothpaste holder", "犬？ Note: a pet"]  # noqa: RUF001
CLUED = f"{LINE} | calm: {OWN[0]} | dog: {OWN[2]}"


def read(text):
    return [found.board for found in GAME.formats.read(text, 25)]


def drawn(line):
    [board] = read(line)
    return parse(GAME.display.draw(board, GAME.play.start(board), Scene()))


def test_every_word_that_can_be_drawn_or_is_in_the_guide_has_a_clue():
    words = {word for length in (3, 4) for word in STANDARD.headwords(length, frozenset())}
    taught = {word for lesson in GAME.guide.lessons.values() for word in read(lesson.line)[0].words}
    assert stock_clues().keys() == {word for word in words if len(set(word)) == len(word)} | taught


def test_no_clue_holds_its_word_or_a_regular_form_of_it():
    for word, clue in stock_clues().items():
        stem = re.sub("(ed|e|y|s)$", "", word)
        assert word not in clue.lower()
        assert not re.search(rf"\b{stem}(e|y|s|ies|ied|ier|ed|er|ing)\b", clue.lower()), word


def test_clues_are_short_distinct_and_free_of_avoided_words():
    assert max(map(len, stock_clues().values())) <= 34
    assert max(Counter(stock_clues().values()).values()) == 1
    assert not words_with_avoided_clues(STANDARD)


def test_an_operators_word_keeps_its_clues_away(settings):
    settings.LAMPSITE_AVOID_WORDS = frozenset({"toothpaste"})
    assert "holds “toothpaste”" in GAME.judge(read(LINE)[0], Budget(1000)).problem
    rng, strict = random.Random(1), Vocabulary(["a", "of", "or"])
    for _ in range(5):
        board = generate(Level.EASY, rng, Budget.for_command(), strict)
        assert not re.search(r"(?i)\b(a|of|or)\b", " ".join(clues_of(board)))


@pytest.mark.parametrize(
    "text",
    [
        CLUED,
        f"Title: Pets\n{LINE}  # Monday\r\n DOG : {OWN[2]}\r\n\r\nCalm:{OWN[0]} \r\n",
        f"calm\ntube\ndog\ncalm: {OWN[0]}\ndog: {OWN[2]}",
    ],
)
def test_an_editors_clues_go_to_their_puzzle_as_typed(text):
    before, board, after = read(f"warm coin fly\n{text}\n{LINE}")
    assert clues_of(board) == OWN
    assert before.own_clues == after.own_clues == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LINE}\nclam: Shellfish", "Line 2: .*'clam', which is not one"),
        (f"{LINE}\ndog: Pet\ndog: Hound", "Line 3: .*two clues"),
        (f"{LINE}\ndog:", "1 to 60 characters"),
        (f"{LINE}\ndog: {'x' * 61}", "1 to 60 characters"),
        (f"{LINE} | dog: Pet | Hound", r"no \|"),
        (f"{LINE}\ndog: A Dog’s life", "holds the word itself"),
        ("calm: Still\ntube: Pipe\ndog: Pet", "Line 1: a clue goes below its puzzle"),
    ],
)
def test_a_bad_clue_is_refused_by_name(text, cause):
    with pytest.raises(BoardError, match=cause):
        read(text)


def test_clues_survive_a_link_and_leave_plain_boards_as_they_were():
    [plain], [clued] = read(LINE), read(CLUED)
    assert read_brought(GAME, f"https://example.org{GAME.link_to(clued)}")[0].board == clued
    assert (GAME.notation.write(plain), GAME.notation.canonical(plain)) == (LINE, LINE)
    assert GAME.notation.encode(plain) == "cal_tubmdoge-012b456389a7"
    assert fingerprint_of(GAME, clued) == fingerprint_of(GAME, plain)


def test_a_link_that_is_cut_short_or_garbled_is_refused():
    code = GAME.notation.encode(read(CLUED)[0])
    start, *_clues, homes = code.split("-")
    garbled = [f"{start}-{clues}-{homes}" for clues in ("A", "_w", "YQ")]
    for damaged in [code[:end] for end in range(len(code))] + garbled:
        with pytest.raises(BoardError):
            GAME.notation.decode(damaged)


@pytest.mark.django_db
@pytest.mark.usefixtures("clock")
def test_clues_added_to_a_stored_board_survive_import_and_export(tmp_path):
    file, day = tmp_path / "slides.txt", TODAY + timedelta(1)
    for text in (LINE, CLUED):
        file.write_text(text, encoding="utf-8")
        call_command("import_boards", file, "--game=slide", f"--start={day}", stdout=StringIO())
    assert clues_of(DailyBoard.objects.get().board) == OWN
    call_command("export_boards", "--game=slide", "--include-future", stdout=(output := StringIO()))
    assert output.getvalue() == f"{CLUED}\n"


def test_the_page_lists_clues_as_text_and_names_a_blank():
    assert [item.text for item in drawn(CLUED).select(".clues li")] == OWN
    assert drawn(LINE).select_one(".clues [lang=en] [role=img]")["aria-label"] == "blank"


def test_a_word_with_no_clue_is_shown_in_its_place():
    assert drawn("calm tusk dog").select(".clues li")[1].text == "TUSK"


def test_paper_has_the_clues_and_the_scrambled_letters():
    [board] = read(CLUED)
    shapes = GAME.display.on_paper(board, GAME.play.start(board)).shapes
    texts = [shape.text for shape in shapes if isinstance(shape, Text)]
    assert "".join(texts).startswith("CALTUBMDOGE")
    assert [text for text in texts if len(text) > 1] == OWN


@pytest.mark.django_db
@pytest.mark.usefixtures("clock")
def test_the_weeks_sheet_and_a_clipping_print_the_clues(client):
    sheet = parse(client.get(f"/slide/week/{TODAY}/").text)
    daily = DailyBoard.objects.get(game="slide", day=TODAY)
    assert [item.text for item in sheet.select(".clues li")] == clues_of(daily.board)
    clipping = parse(puzzle_clipping(Puzzle.of_daily(daily, Setting.DAILY, "/"), ""))
    assert all(clue in clipping.text for clue in clues_of(daily.board))
