from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout.engine.algebra import UnsolvableError, shortest_solution, system_for
from lightsout.engine.census import census
from lightsout.engine.pattern import Pattern
from tests.lightsout import brute_force

A159257 = [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0]
A075464 = [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224]


@st.composite
def patterns(draw, largest):
    size = draw(st.integers(1, largest))
    return Pattern(size, draw(st.randoms(use_true_random=False)).getrandbits(size * size))


def test_null_spaces_match_oeis():
    assert [system_for(size).nullity for size in range(1, 21)] == A159257


@pytest.mark.parametrize(("size", "fewest"), list(enumerate(A075464, 1)))
def test_all_on_minimum_matches_oeis(size, fewest):
    presses = shortest_solution(Pattern.full(size))
    assert len(presses) == fewest
    assert not Pattern.full(size).after(presses)


@pytest.mark.parametrize(
    ("size", "starts", "solutions", "worst"),
    [(4, 4096, 16, 7), (5, 8_388_608, 4, 15), (6, 2**36, 1, 36)],
)
def test_table_of_sizes(size, starts, solutions, worst):
    system, counts = system_for(size), census(size)
    assert (system.solvable_starts, system.solutions_each) == (starts, solutions)
    assert system.solvable_starts * solutions == 2 ** (size * size)
    assert (sum(counts), len(counts) - 1) == (starts, worst)


def test_the_5x5_census_meets_each_solvable_start_once():
    masks = brute_force.press_masks(5)
    starts = np.zeros(1, dtype=np.uint32)
    for pivot in system_for(5).pivots:
        starts = np.concatenate([starts, starts ^ np.uint32(masks[pivot])])
    met = np.zeros(2**25, dtype=bool)
    met[starts] = True
    assert met.sum() == len(starts) == 8_388_608


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_census_matches_search(size):
    assert dict(enumerate(census(size))) == Counter(brute_force.fewest_presses(size).values())


def test_census_refuses_a_size_it_could_not_finish():
    with pytest.raises(ValueError, match="too many starts"):
        census(9)


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_every_small_board_matches_search(size):
    system, distances = system_for(size), brute_force.fewest_presses(size)
    boards = (Pattern(size, bits) for bits in range(1 << size * size))
    found = {b.bits: len(system.shortest_solution(b)) for b in boards if system.is_solvable(b)}
    assert found == distances


@given(patterns(largest=9), st.booleans())
def test_solutions_match_trying_every_top_row(pattern, make_solvable):
    lights = Pattern(pattern.size).after(pattern) if make_solvable else pattern
    system = system_for(lights.size)
    lengths = brute_force.solution_lengths(lights.size, lights.bits)
    assert system.is_solvable(lights) == bool(lengths)
    if lengths:
        assert len(system.shortest_solution(lights)) == min(lengths)
        assert system.solutions_each == len(lengths)


@given(patterns(largest=20))
def test_a_board_has_a_solution_or_a_proof_that_it_has_none(lights):
    system = system_for(lights.size)
    quiet = system.obstacle(lights)
    if quiet is None:
        assert not lights.after(system.shortest_solution(lights))
    else:
        assert lights.after(quiet) == lights
        assert len(quiet & lights) % 2 == 1
        with pytest.raises(UnsolvableError):
            system.shortest_solution(lights)


@given(patterns(largest=8), st.data())
def test_presses_commute_and_cancel_in_pairs(lights, data):
    presses = data.draw(st.lists(st.integers(0, lights.size**2 - 1)))
    masks, expected = brute_force.press_masks(lights.size), lights.bits
    for press in data.draw(st.permutations(presses)):
        expected ^= masks[press]
    assert lights.after(presses).bits == expected
    assert lights.after(presses + presses) == lights


def test_the_three_5x5_quiet_patterns():
    quiet_patterns = system_for(5).quiet_patterns()
    assert [len(quiet) for quiet in quiet_patterns] == [16, 12, 12]
    assert not any(Pattern(5).after(quiet) for quiet in quiet_patterns)


def test_corner_plus_centre():
    lights = Pattern(5).after([0, 12])
    assert len(lights) == 8
    assert [lights.place(cell) for cell in shortest_solution(lights)] == [(1, 1), (3, 3)]


def test_elimination_is_done_once_per_size():
    assert system_for(5) is system_for(5)
