"""Today's commands print what the releases' did."""

import json
import shlex
from io import StringIO

import pytest
from django.core.management import call_command

from tests.upgrade.release import RELEASES, printed_by

each_game = pytest.mark.parametrize(
    ("release", "game"), [(each, game) for each in RELEASES for game in each.stored_games], ids=str
)


def run(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue()


def game_in(line):
    return line.split()[2] if " --game " in line else "lamps"


def recorded(release, command, game=None):
    lines = release.read("printed.json.xz").items()
    lines = {line: text for line, text in lines if line.split()[0] == command}
    lines = {line: text for line, text in lines.items() if game in (None, game_in(line))}
    assert lines
    return lines


def objects_in(text):
    return [json.loads(line) for line in text.splitlines()]


def boards_in(text, game):
    """A Picture may have gained a credit, so its squares alone are compared."""
    if game != "picture":
        return text
    solved = objects_in(run("solve", "--game=picture", "--json", "--count-only", text))
    return [each["answer"] for each in solved]


def steps_in(reports):
    for step in (step for report in reports for step in report.get("steps", [])):
        yield from (step, *step["chain"])


@each_game
def test_a_seed_gives_the_same_boards(release, game):
    for line, released in recorded(release, "generate", game).items():
        now, before = (boards_in(text, game) for text in (run(*shlex.split(line)), released))
        if game == "picture":  # Its subjects are new, so only the count and the sizes are the same.
            now, before = (list(map(len, boards)) for boards in (now, before))
        assert now == before, line


@each_game
def test_solve_keeps_its_fields_answers_levels_and_rule_names(release, game):
    """Fields may be added, and steps may come in another order and in other words."""
    lines = recorded(release, "solve", game)
    before = objects_in("".join(lines.values()))
    now = objects_in("".join(run(*shlex.split(line)) for line in lines))

    for released, today in zip(before, now, strict=True):
        assert today.keys() >= released.keys()
        # Of several answers, any may be shown.
        may_differ = {"steps", "lamps"} if released.get("solutions") == 2 else {"steps"}
        for field in released.keys() - may_differ:
            assert today[field] == released[field], (field, released)
        assert bool(today.get("steps")) == bool(released.get("steps"))

    fields = {step["rule"]: step.keys() for step in steps_in(before)}
    assert {step["rule"] for step in steps_in(now)} == fields.keys()
    for step in steps_in(now):
        assert step.keys() >= fields[step["rule"]]


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_releases_database_exports_the_same_boards(release, tmp_path):
    released = recorded(release, "export_boards")
    today = printed_by(release.left_on_sqlite(tmp_path), ["migrate", *released])
    for line, text in released.items():
        assert boards_in(today[line], game_in(line)) == boards_in(text, game_in(line)), line
