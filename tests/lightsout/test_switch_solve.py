import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

CORNER_AND_CENTRE = "11000\n10100\n01110\n00100\n00000\n"
ONE_CORNER = "10000\n" + "00000\n" * 4


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "boards.txt").write_text(text)
        call_command("switch_solve", str(tmp_path / "boards.txt"), *options)
        return capsys.readouterr().out

    return run


def lampsite(folder, text, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "lampsite", "switch_solve", *arguments],
        input=text,
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ
        | {"DJANGO_SETTINGS_MODULE": "lampsite.settings", "LAMPSITE_DATA_DIR": f"{folder}/data"},
    )


def test_json_has_one_line_a_pattern(solve):
    assert solve(f"{CORNER_AND_CENTRE}\n{ONE_CORNER}\n0\n", "--json").splitlines() == [
        '{"size": 5, "solvable": true, "presses": [[1, 1], [3, 3]]}',
        '{"size": 5, "solvable": false, "presses": []}',
        '{"size": 1, "solvable": true, "presses": []}',
    ]


def test_the_source_may_be_the_pattern_itself(capsys):
    call_command("switch_solve", "010-111-010", "--json")
    assert json.loads(capsys.readouterr().out)["presses"] == [[2, 2]]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_solve_says_the_same(solve, tmp_path, capsys, options):
    said = solve(f"{CORNER_AND_CENTRE}\n{ONE_CORNER}", *options)
    call_command("solve", "--game=switch", str(tmp_path / "boards.txt"), *options)
    assert capsys.readouterr().out == said.replace("Pattern ", "Board ")


def test_the_largest_size(solve):
    assert len(json.loads(solve(("1" * 20 + "\n") * 20, "--json"))["presses"]) == 224


def test_text_draws_the_presses_or_the_proof(solve):
    solved, unsolvable, dark = solve(f"{CORNER_AND_CENTRE}\n{ONE_CORNER}\n0\n").split("\n\n")
    assert "2 presses, the fewest among 4 solutions" in solved
    assert "0 1 1 1 0    . . x . ." in solved
    assert solved.endswith("(1,1) (3,3)")
    assert "no solution" in unsolvable
    assert "covers 1 of the lights" in unsolvable
    assert "already dark" in dark


@pytest.mark.parametrize(("name", "cause"), [("missing.txt", "No such file"), (".", "directory")])
def test_an_unreadable_source(tmp_path, name, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("switch_solve", str(tmp_path / name))


def test_a_file_over_the_limit(solve):
    with pytest.raises(CommandError, match="10 MB"):
        solve("1\n\n" * 3_400_000)


def test_reads_standard_input_and_writes_no_file(tmp_path):
    done = lampsite(tmp_path, CORNER_AND_CENTRE, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["presses"] == [[1, 1], [3, 3]]
    assert list(tmp_path.iterdir()) == []


def test_bad_input_gets_one_message_and_no_output(tmp_path):
    done = lampsite(tmp_path, f"{CORNER_AND_CENTRE}\n101\n01\n111\n", "-")
    assert (done.returncode, done.stdout) == (1, "")
    [message] = done.stderr.splitlines()
    assert message.endswith("Standard input: Line 8: row 2 has 2 squares, expected 3.")
