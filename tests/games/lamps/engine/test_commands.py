import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine import budget
from puzzles.engine.formats import read_boards
from puzzles.games.lamps.engine.formats import FORMATS
from tests.games.lamps.engine.samples import CROWDED, EXAMPLE, EXAMPLE_LAMPS, LONG_CHAINS, grade

SMALL = "1...\n.#0.\n...#\n"
LAMPSITE = [sys.executable, "-m", "lampsite"]


def run(*arguments, out=None):
    out = out or StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def solved(*arguments):
    return [json.loads(line) for line in run("solve", "--json", *arguments).splitlines()]


@pytest.fixture
def environment(tmp_path):
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "lampsite.settings",
        "LAMPSITE_DATA_DIR": str(tmp_path / "data"),
    }


def test_solve_prints_the_documented_json():
    (board,) = solved(SMALL)
    first = board.pop("steps")[0]
    assert board.pop("effort") > 0
    assert board == {
        "grid": ["1...", ".#0.", "...#"],
        "solutions": 1,
        "lamps": [[1, 4], [2, 1], [3, 2]],
        "level": "easy",
    }
    assert first.pop("reason").startswith("The 0 in row 2, column 3")
    assert first == {"rule": "count", "lamps": [], "dots": [[1, 3], [2, 4], [3, 3]], "chain": []}


def test_solve_takes_files_links_and_ids_in_order(tmp_path):
    file = tmp_path / "boards.txt"
    file.write_text("\n".join(EXAMPLE.rows) + "\n\n..\n..\n\n4.\n..\n")
    boards = solved(str(file), "https://puzz.link/p?akari/4/3/bh.ah./", "4x3:1dB0dB")
    assert [board["solutions"] for board in boards] == [1, 2, 0, 1, 1]
    assert boards[0]["lamps"] == [list(lamp) for lamp in EXAMPLE_LAMPS]
    assert [(board["level"], board["steps"]) for board in boards[1:3]] == [(None, [])] * 2


def test_count_only_leaves_out_the_level_and_the_steps():
    assert set(solved("--count-only", SMALL)[0]) == {"grid", "solutions", "lamps"}
    assert "level" not in run("solve", "--count-only", SMALL)


def test_solve_draws_the_board_and_numbers_its_steps():
    text = run("solve", SMALL)
    assert text.startswith("Board 1 (4 wide, 3 high): one answer, level easy.")
    assert "  1 | 1 . . *\n  2 | * # 0 .\n  3 | . * . #\n" in text
    assert "  4. only-light: No other open square can light row 3, column 2" in text


def test_solve_shows_where_two_answers_differ():
    assert "differ at (1,1) (1,2) (2,1) (2,2)" in run("solve", "..\n..")


def test_solve_says_when_the_rules_fall_short():
    text = run("solve", LONG_CHAINS[-1].replace("/", "\n"))
    assert "one answer, level beyond" in text
    assert "The four rules go no further" in text


def test_a_what_if_comes_with_its_chain():
    board = run("generate", "--level=sunday", "--seed=1")
    steps = solved(board)[0]["steps"]
    number, step = next((n, s) for n, s in enumerate(steps, 1) if s["rule"] == "what-if")
    assert step["chain"][0].keys() == step.keys()
    assert f"{number}.1 {step['chain'][0]['rule']}: " in run("solve", board)


def test_a_spent_budget_is_reported_and_the_other_boards_are_still_solved(monkeypatch):
    monkeypatch.setattr(budget, "COMMAND_WORK", 20_000)
    out = StringIO()
    with pytest.raises(CommandError, match=r"budget ran out on board 1\."):
        run("solve", "--json", "\n".join(CROWDED.rows), SMALL, out=out)
    spent, fine = map(json.loads, out.getvalue().splitlines())
    assert (spent["solutions"], fine["solutions"]) == (None, 1)
    assert "search for answers" in spent["error"]


@pytest.mark.parametrize("format", FORMATS.writers)
def test_generate_repeats_itself_for_a_seed_in_every_format(format):
    arguments = ["generate", "--level=middle", "--count=3", "--seed=0"]
    boards = read_boards(run(*arguments, f"--format={format}"))
    assert boards == read_boards(run(*arguments))
    assert [(board.width, grade(board)) for board in set(boards)] == [(8, "middle")] * 3


def test_generate_varies_without_a_seed():
    assert run("generate", "--level=easy") != run("generate", "--level=easy")


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("--size=0", "from 5 to 14"),
        ("--size=15", "from 5 to 14"),
        ("--count=0", "count must be"),
        ("--count=999999999", "count must be"),
        ("--level=beyond", "invalid choice"),
    ],
)
def test_generate_refuses_what_it_cannot_do(argument, message):
    with pytest.raises(CommandError, match=message):
        run("generate", "--level=easy", argument)


def test_the_commands_work_in_a_pipe_and_write_no_file(environment, tmp_path):
    made = subprocess.check_output([*LAMPSITE, "generate", "--level=hard"], env=environment)
    line = subprocess.check_output([*LAMPSITE, "solve", "--json"], input=made, env=environment)
    assert json.loads(line)["level"] == "hard"
    assert not list(tmp_path.iterdir())


def test_a_link_to_a_lampsite_is_read_by_a_command_that_has_just_started(environment):
    link = "https://example.org/lamps/board/4x3-1dB0dB/"
    line = subprocess.check_output([*LAMPSITE, "solve", "--json", link], env=environment)
    assert json.loads(line)["grid"] == SMALL.split()


def test_unreadable_input_gets_one_line_that_names_the_place(environment):
    done = subprocess.run(
        [*LAMPSITE, "solve", "-"], input=b"...\n.7.\n...\n", capture_output=True, env=environment
    )
    assert (done.returncode, done.stdout) == (1, b"")
    (message,) = done.stderr.lower().splitlines()
    assert b"line 2" in message


def test_a_closed_pipe_is_quiet(environment):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        done = subprocess.run(
            [*LAMPSITE, "solve", SMALL], stdout=closed, stderr=subprocess.PIPE, env=environment
        )
    assert done.stderr == b""
