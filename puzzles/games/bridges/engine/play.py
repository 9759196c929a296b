"""The rules as a player meets them: full islands, clashes and winning."""

from typing import NamedTuple

from puzzles.games.bridges.engine.board import Board, Chart, Position, chart_of


class Standing(NamedTuple):
    """What a position does to a board. Islands are counted as in its chart."""

    bridges: list[int]  # At each island.
    overfull: list[int]
    crossings: list[tuple[int, int]]  # Pairs of links.
    closed_off: list[list[int]]  # Groups of full islands that are not the whole board.
    solved: bool


def assess(board: Board, position: Position) -> Standing:
    chart, numbers = chart_of(board), list(board.numbers.values())
    bridges = count_bridges(chart, position)
    crossings = [
        (link, other)
        for link, count in enumerate(position)
        if count > 0
        for other in chart.crossing[link]
        if other > link and position[other] > 0
    ]
    full = [g for g in groups(chart, position) if all(bridges[i] == numbers[i] for i in g)]
    return Standing(
        bridges,
        [island for island, number in enumerate(numbers) if bridges[island] > number],
        crossings,
        [group for group in full if len(group) < len(numbers)],
        solved=not crossings and any(len(group) == len(numbers) for group in full),
    )


def count_bridges(chart: Chart, position: Position) -> list[int]:
    bridges = [0] * len(chart.islands)
    for link, count in zip(chart.links, position, strict=True):
        if count > 0:
            bridges[link.one] += count
            bridges[link.other] += count
    return bridges


def groups(chart: Chart, position: Position) -> list[list[int]]:
    found, seen = [], set()
    for start in range(len(chart.islands)):
        if start not in seen:
            seen.add(start)
            group = [start]
            for island in group:
                for link, neighbour in chart.neighbours[island]:
                    if position[link] > 0 and neighbour not in seen:
                        seen.add(neighbour)
                        group.append(neighbour)
            found.append(group)
    return found


def with_mark(position: Position, link: int, count: int) -> Position:
    return (*position[:link], count, *position[link + 1 :])


def wrong_links(position: Position, answer: Position) -> list[int]:
    """One bridge where the answer has two is on the way there, and not wrong."""
    return [
        link
        for link, (drawn, right) in enumerate(zip(position, answer, strict=True))
        if drawn > right or drawn < 0 < right
    ]
