import random

import pytest

from lightsout.engine.chasing import chase, chase_table, clearing_top_rows, left_by_chase
from lightsout.engine.dealing import deal
from lightsout.engine.pattern import Pattern


def deals(size):
    rng = random.Random(size)
    return [deal(size, rng) for _ in range(20)]


@pytest.mark.parametrize("size", [4, 5, 6])
def test_each_sweep_clears_one_more_row(size):
    for lights in deals(size):
        for row, sweep in enumerate(chase(lights), 1):
            assert {lights.place(cell)[0] for cell in sweep.presses} <= {row + 1}
            assert sweep.lights == lights.after(sweep.presses)
            assert "1" not in "".join(sweep.lights.rows[:row])
            lights = sweep.lights


@pytest.mark.parametrize(("size", "top_rows"), [(4, 16), (5, 4), (6, 1)])
def test_how_many_top_rows_clear_a_solvable_board(size, top_rows):
    assert {len(clearing_top_rows(lights)) for lights in deals(size)} == {top_rows}


@pytest.mark.parametrize(("size", "entries"), [(4, 0), (5, 7), (6, 63)])
def test_the_table_cures_whatever_a_chase_leaves(size, entries):
    table = chase_table(size)
    assert len(table) == entries
    for lights in deals(size):
        left = left_by_chase(lights)
        assert not left or not left_by_chase(left.after(table[left]))


def test_no_top_row_clears_an_unsolvable_board():
    assert clearing_top_rows(Pattern.of(5, [0])) == []
