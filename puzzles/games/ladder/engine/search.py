"""Shortest ladders, and of those the one in the plainest words."""

from collections.abc import Set
from functools import lru_cache

from puzzles.engine.words.lists import labelled, word_sizes
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.games.ladder.engine.board import MOST_STEPS, Board, Ladder
from puzzles.games.ladder.engine.graph import neighbours, next_to, rings

# Each outweighs a whole ladder of the kind of word before it.
_UNCOMMON = 10_000
_AVOIDED = 10_000_000


def par_ladder(board: Board, vocabulary: Vocabulary) -> Ladder | None:
    """A shortest ladder over all accepted words. It has an avoided word only if they all do."""
    return _plainest(_shortest_ways(*board.ends, board.shortcuts), vocabulary)


@lru_cache(maxsize=512)
def shortcuts_past(answer: Ladder) -> frozenset[str]:
    """The modern words, if this par ladder was stored without them and they give a shorter one."""
    is_beaten = len(_shortest_ways(answer[0], answer[-1], frozenset())) < len(answer)
    return labelled("modern") if is_beaten else frozenset()


def count_par_ladders(board: Board) -> int:
    near = neighbours(len(board.start))
    ways = {board.start: 1}
    for rung in _shortest_ways(*board.ends, board.shortcuts)[1:]:
        ways = {word: sum(ways.get(other, 0) for other in near[word]) for word in rung}
    return ways.get(board.goal, 0)


def way_on(word: str, goal: str, vocabulary: Vocabulary, shortcuts: Set[str]) -> Ladder | None:
    """A shortest ladder of those that the site may show."""
    closed = (vocabulary.avoided | shortcuts) - {word, goal}
    return _plainest(_shortest_ways(word, goal, closed), vocabulary)


def hinted(
    ladder: Ladder, answer: Ladder, vocabulary: Vocabulary, shortcuts: Set[str] = frozenset()
) -> tuple[Ladder, int]:
    """The ladder once a hint is taken, and the steps that are then left.

    It is cut back instead if the next word is already on it, or if it has no way on.
    """
    way = way_on(ladder[-1], answer[-1], vocabulary, shortcuts)
    if way and way[1] in ladder:
        return ladder[: ladder.index(way[1]) + 1], len(way) - 2
    if way and len(ladder) + len(way) - 2 <= MOST_STEPS:
        return (*ladder, way[1]), len(way) - 2
    # An operator may come to avoid a word that a stored puzzle needs. It must still end.
    if ladder == answer[: len(ladder)]:
        return answer[: len(ladder) + 1], len(answer) - len(ladder) - 1
    for kept in range(len(ladder) - 1, 1, -1):
        way = way_on(ladder[kept - 1], answer[-1], vocabulary, shortcuts)
        if way and kept + len(way) - 2 <= MOST_STEPS:
            return ladder[:kept], len(way) - 1
    return ladder[:1], len(answer) - 1


def _shortest_ways(start: str, goal: str, closed: Set[str]) -> list[set[str]]:
    """For each rung, the words that some shortest ladder has there. It grows from both ends."""
    searches = rings(start, closed), rings(goal, closed)
    found = [next(searches[0])], [next(searches[1])]
    while not (middle := found[0][-1] & found[1][-1]):
        smaller = len(found[1][-1]) < len(found[0][-1])
        if not (ring := next(searches[smaller], None)):
            return []
        found[smaller].append(ring)
    rungs = [middle]
    for ring in reversed(found[0][:-1]):
        rungs.insert(0, next_to(rungs[0], len(start)) & ring)
    for ring in reversed(found[1][:-1]):
        rungs.append(next_to(rungs[-1], len(start)) & ring)
    return rungs


def _plainest(rungs: list[set[str]], vocabulary: Vocabulary) -> Ladder | None:
    best: dict[str, tuple[int, Ladder]] = {}
    for rung in reversed(rungs):
        below, best = best, {}
        for word in rung:
            onward = (below[near] for near in neighbours(len(word))[word] if near in below)
            rarity, rest = min(onward, default=(0, ()))
            best[word] = rarity + _rarity(word, vocabulary), (word, *rest)
    return min(best.values())[1] if best else None


def _rarity(word: str, vocabulary: Vocabulary) -> int:
    if word in vocabulary.avoided:
        return _AVOIDED
    return word_sizes()[word] + (0 if word in vocabulary.common else _UNCOMMON)
