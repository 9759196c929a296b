import random
from collections import deque
from datetime import date, timedelta

import pytest

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_for
from puzzles.engine.words.lists import word_sizes
from puzzles.engine.words.vocabulary import STANDARD, Vocabulary
from puzzles.games.ladder.engine.board import MOST_STEPS, Board, refusal
from puzzles.games.ladder.engine.generator import generate
from puzzles.games.ladder.engine.graph import neighbours
from puzzles.games.ladder.engine.search import count_par_ladders, hinted, par_ladder
from tests.games.ladder.plain import is_ladder, steps_from

ANSWER = ("cold", "cord", "card", "ward", "warm")
LEVELS = {"easy": (4, 4), "middle": (4, 5), "hard": (4, 6), "sunday": (5, 7)}


def make(level, rng, resting=frozenset()):
    return generate(Level(level), rng, Budget.for_command(), STANDARD, resting)


def follow_hints(ladder, answer, vocabulary=STANDARD):
    offered = []
    for _ in range(60):
        if ladder[-1] == answer[-1]:
            return ladder, offered
        ladder, _ = hinted(ladder, answer, vocabulary)
        assert is_ladder(ladder)
        assert len(ladder) <= MOST_STEPS + 1
        offered.append(ladder[-1])
    raise AssertionError(f"Hints did not finish: {offered}")


@pytest.mark.parametrize("length", [3, 4, 5])
def test_par_is_what_a_plain_search_finds(length):
    rng, words = random.Random(length), sorted(neighbours(length))
    for start in rng.sample(words, 5):
        steps = steps_from(start)
        for goal in rng.sample(words, 40):
            ladder = par_ladder(Board(start, goal), STANDARD)
            assert (ladder and len(ladder) - 1) == steps.get(goal)
            assert not ladder or (is_ladder(ladder) and (ladder[0], ladder[-1]) == (start, goal))


def test_par_ladders_are_counted():
    steps = steps_from("warm")
    ladders = [("cold",)]
    for left in (3, 2, 1, 0):
        rung = [word for word in steps if steps[word] == left]
        ladders = [(*one, word) for one in ladders for word in rung if is_ladder((one[-1], word))]
    assert count_par_ladders(Board("cold", "warm")) == len(ladders) == 6
    assert count_par_ladders(Board("cold", "envy")) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_generated_ladder_meets_its_level(level):
    rng = random.Random(level)
    for _ in range(4):
        start, goal = make(level, rng).ends
        assert (len(start), steps_from(start)[goal]) == LEVELS[level]
        assert all(map(str.__ne__, start, goal))
        assert word_sizes()[start] <= 20 >= word_sizes()[goal]


def test_a_year_rests_its_ends_and_offers_only_common_words():
    rng, recent = random.Random(1), deque(maxlen=60)
    for day in range(365):
        resting = frozenset().union(*recent)
        board = make(level_for(date(2027, 1, 1) + timedelta(day)), rng, resting)
        assert resting.isdisjoint(board.ends)
        recent.append(board.ends)
        answer = par_ladder(board, STANDARD)
        by_hints, _ = follow_hints(answer[:1], answer)
        assert len(by_hints) == len(answer)
        assert {*answer, *by_hints} <= STANDARD.common


def test_the_generator_gives_up_plainly():
    with pytest.raises(GenerationError, match="No easy Ladder"):
        make("easy", random.Random(1), frozenset(word_sizes()))
    with pytest.raises(GenerationError):
        generate(Level.EASY, random.Random(1), Budget(0), STANDARD)


@pytest.mark.parametrize(
    ("word", "code"),
    [("col", "length"), ("cold", "same"), ("card", "far"), ("zzzz", "far"), ("colx", "unknown")],
)
def test_a_refusal_gives_its_reason(word, code):
    assert refusal(("cold",), word).code == code


def test_an_avoided_word_is_accepted():
    assert refusal(("bill",), "kill") is None


def test_hints_finish_from_anywhere_by_a_shortest_way_without_avoided_words():
    rng = random.Random(2)
    steps = steps_from("warm", word_sizes().keys() - STANDARD.avoided)
    for _ in range(100):
        ladder = ("cold",)
        while len(ladder) < 12 and ladder[-1] != "warm":
            ladder += (rng.choice(neighbours(4)[ladder[-1]]),)
        _, offered = follow_hints(ladder, ANSWER)
        assert STANDARD.avoided.isdisjoint(set(offered) - set(ladder))
        assert len(offered) == steps.get(ladder[-1], len(offered))


def test_a_hint_cuts_back_rather_than_repeat_a_word():
    ladder = ("cold", "cord", "card", "ward", "wand", "band", "bend")
    only_back = Vocabulary(set(neighbours(4)["bend"]) - {"band"})
    assert hinted(ladder, ANSWER, only_back)[0] == ladder[:-1]


def test_a_hint_backs_out_of_a_dead_end():
    walled_in = Vocabulary({"bold", *neighbours(4)["bolt"]} - {"cold"})
    assert hinted(("cold", "bold", "bolt"), ANSWER, walled_in)[0] == ("cold", "bold")


def test_hints_finish_a_ladder_that_is_full():
    full = (*(("cold", "bold") * MOST_STEPS)[: MOST_STEPS - 1], "colt", "coot")
    assert refusal(full, "boot").code == "full"
    assert follow_hints(full, ANSWER)[0][-1] == "warm"


def test_hints_finish_a_stored_puzzle_whose_words_came_to_be_avoided():
    assert follow_hints(("cold", "bold"), ANSWER, Vocabulary(neighbours(4)["warm"]))[0] == ANSWER


@pytest.mark.parametrize(
    ("seed", "line"), [(90, "full myth"), (91, "coat dawn")], ids=["kept", "was coat damp"]
)
def test_a_seed_keeps_its_board_unless_a_modern_word_shortens_it(seed, line):
    assert str(make("hard", random.Random(seed))) == line
