"""The solver's steps for Bridges, each with the code of its reason."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzles.engine.bits import union
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.chains import Chain
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Goal, Solver, Step
from puzzles.engine.reasons import Reason
from puzzles.games.bridges.engine.board import (
    CLOSED,
    MOST_BRIDGES,
    Board,
    Position,
    chart_of,
    link_parts,
)
from puzzles.games.bridges.engine.play import count_bridges, with_mark
from puzzles.games.bridges.engine.rules import (
    CLOSES_GROUP,
    COUNT,
    CROSSING,
    CUT_OFF,
    ONLY_WAY,
    BridgeRules,
    between,
    least,
    links_of,
    most,
)

ISOLATION = "isolation"

_COUNTS = ("none", "one", "two")


class Mark(NamedTuple):
    link: int
    bridges: int  # Or CLOSED.


class BridgeSolver(Solver[Position, Mark]):
    rules: BridgeRules
    rule_order = (COUNT, CROSSING, ISOLATION, WHAT_IF)

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board = board
        self.chart = chart_of(board)
        self.numbers = list(board.numbers.values())
        self.rules = BridgeRules(self.chart, self.numbers, budget)

    def options_of(self, position: Position) -> Options:
        return union(between(link, count, count) for link, count in enumerate(position))

    def plain_to_see(self, position: Position) -> Options:
        """No link takes more than its islands still need, and none crosses a bridge."""
        return self._with_room(position) & ~union(
            crossed
            for crossed, count in zip(self.rules.crossed, position, strict=True)
            if count > 0
        )

    def goals(self, position: Position, start: Options, live: Options) -> Iterator[Goal]:
        """A bridge, or a note on a link that reasoning has closed."""
        # A link that is settled outright is easier to see than one that gets "at least one".
        links = sorted(links_of(start ^ live), key=lambda n: (least(live, n) < most(live, n), n))
        for link in links:
            if least(live, link) > least(start, link):
                yield _losing(link, between(link, 0, least(start, link)))
        for link in links:
            if not most(live, link):
                yield _losing(link, between(link, 1, MOST_BRIDGES))

    def tell(self, position: Position, live: Options, chain: Chain, goal: Goal) -> list[Step[Mark]]:
        steps = list(self._steps(live, chain))
        if len(chain) == 1 and chain[0].kind == COUNT:
            return [*self._bridges_in_the_way(position, chain[0].source), *steps]
        return steps

    def summarise(self, key: Step[Mark], last: Step[Mark]) -> tuple[Reason, Reason]:
        if key.rule == CROSSING:
            return Reason("in-the-way", {}), last.reason
        link, bridges = last.draws[0]
        if bridges == CLOSED:
            return key.reason, Reason("upshot-closed", link_parts(self.board, link))
        return key.reason, Reason(
            "upshot" if last.rule == COUNT else "upshot-link", last.reason.parts
        )

    @staticmethod
    def after(position: Position, step: Step[Mark]) -> Position:
        for link, count in step.draws:
            position = with_mark(position, link, count)
        return position

    def is_solved(self, position: Position) -> bool:
        return 2 * sum(count for count in position if count > 0) == sum(self.numbers)

    def _with_room(self, position: Position) -> Options:
        self.rules.budget.spend(2 * len(position) * self.rules.cost)
        bridges = count_bridges(self.chart, position)
        short = [number - built for number, built in zip(self.numbers, bridges, strict=True)]
        live = 0
        for link, (one, other, _, _) in enumerate(self.chart.links):
            count = position[link]
            room = min(MOST_BRIDGES - count, short[one], short[other])
            live |= between(link, 0, 0) if count == CLOSED else between(link, count, count + room)
        return live

    def _bridges_in_the_way(self, position: Position, island: int) -> Iterator[Step[Mark]]:
        """Crossings go without saying, except where a count rests on them."""
        own = [link for link, _ in self.chart.neighbours[island]]
        crossing = self.chart.crossing
        blocked = [link for link in own if any(position[other] > 0 for other in crossing[link])]
        room = self._with_room(position) if blocked else 0
        for link in blocked:
            if most(room, link):
                reason = Reason("blocked", link_parts(self.board, link))
                yield Step(CROSSING, reason, self.chart.ends(link), rules_out=(Mark(link, 1),))

    def _steps(self, live: Options, chain: Iterable[Deduction]) -> Iterator[Step[Mark]]:
        tellers = {
            COUNT: self._count,
            CROSSING: self._crossing,
            ONLY_WAY: self._only_way,
            CLOSES_GROUP: self._closes_group,
            WHAT_IF: self._what_if,
        }
        for deduction in chain:
            yield tellers[deduction.kind](live, deduction)
            live &= ~deduction.lost

    def _step(
        self, rule: str, reason: Reason, causes: Iterable[int], live: Options, lost: Options
    ) -> Step[Mark]:
        left, draws, rules_out = live & ~lost, [], []
        for link in reversed(links_of(lost)):
            if least(left, link) > least(live, link):
                draws.append(Mark(link, least(left, link)))
            elif rule in (ISOLATION, WHAT_IF) and not most(left, link):
                draws.append(Mark(link, CLOSED))
            else:
                rules_out.append(Mark(link, most(left, link) + 1))
        return Step(rule, reason, self._squares(causes), tuple(draws), tuple(rules_out))

    def _count(self, live: Options, deduction: Deduction) -> Step[Mark]:
        island = deduction.source
        short = self.rules.short_by(island, live)
        rooms = {
            neighbour: room
            for link, neighbour in self.chart.neighbours[island]
            if (room := most(live, link) - least(live, link))
        }
        room = sum(rooms.values())
        parts = self._island_parts(island) | {"short": short, "room": room}
        doubles = [neighbour for neighbour in rooms if rooms[neighbour] == MOST_BRIDGES]
        if not short:
            code = "full"
        elif len(rooms) == 1:
            code = f"one-way-{_COUNTS[short]}"
            parts |= self._island_parts(next(iter(rooms)), "to_")
        elif room == short:
            code = "all-ways"
        elif room > short + 1:
            code = "no-doubles"
        elif len(doubles) == 1:
            code = "at-least-one"
            parts |= self._island_parts(doubles[0], "to_") | {"room": room - MOST_BRIDGES}
        else:
            code = "one-each"
        return self._step(COUNT, Reason(code, parts), [island], live, deduction.lost)

    def _crossing(self, live: Options, deduction: Deduction) -> Step[Mark]:
        reason = Reason("crossing", link_parts(self.board, deduction.source))
        return self._step(CROSSING, reason, self._ends(deduction.source), live, deduction.lost)

    def _only_way(self, live: Options, deduction: Deduction) -> Step[Mark]:
        link = deduction.source
        without = live & ~between(link, 1, MOST_BRIDGES)
        side = min((self.rules.within_reach(end, without) for end in self._ends(link)), key=len)
        reason = Reason("only-way", link_parts(self.board, link))
        return self._step(ISOLATION, reason, side, live, deduction.lost)

    def _closes_group(self, live: Options, deduction: Deduction) -> Step[Mark]:
        link = deduction.source
        supposed = live & ~self.rules.rivals(3 * link + most(live, link))
        group = list(self.rules.joined_to(self.chart.links[link].one, supposed))
        reason = Reason(f"{_COUNTS[most(live, link)]}-closes-group", link_parts(self.board, link))
        return self._step(ISOLATION, reason, group, live, deduction.lost)

    def _what_if(self, live: Options, deduction: Deduction) -> Step[Mark]:
        link, count = divmod(deduction.source, 3)
        *chain, end = deduction.chain
        supposed = live & ~self.rules.rivals(deduction.source)
        outcome, broken = self._contradiction(supposed & ~union(d.lost for d in chain), end)
        parts = link_parts(self.board, link)
        is_too_few = count == least(live, link)
        conclusion = f"needs-{_COUNTS[count + 1]}" if is_too_few else f"not-{_COUNTS[count]}"
        reason = Reason(f"{conclusion}-{outcome}", parts | self._island_parts(broken[0], "at_"))
        step = self._step(WHAT_IF, reason, self._ends(link), live, deduction.lost)
        supposing = Reason(f"suppose-{_COUNTS[count]}", parts)
        return replace(
            step,
            chain=tuple(self._steps(supposed, chain)),
            supposed=Step(WHAT_IF, supposing, step.causes, (Mark(link, count or CLOSED),)),
            broken=self._squares(broken),
        )

    def _contradiction(self, live: Options, end: Deduction) -> tuple[str, list[int]]:
        if end.kind == COUNT:
            return "miscount", [end.source]
        if end.kind == CROSSING:
            return "cross", list(self._ends(end.source))
        if end.kind == CLOSES_GROUP:
            return "cut-off", list(self.rules.joined_to(self._ends(end.source)[0], live))
        starts = [end.source] if end.kind == CUT_OFF else self._ends(end.source)
        return "cut-off", min((self.rules.within_reach(start, live) for start in starts), key=len)

    def _ends(self, link: int) -> tuple[int, int]:
        return self.chart.links[link].one, self.chart.links[link].other

    def _squares(self, islands: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.chart.islands[island] for island in islands)

    def _island_parts(self, island: int, prefix: str = "") -> dict[str, int]:
        return self.board.parts(self.chart.islands[island], prefix)


def _losing(link: int, options: Options) -> Goal:
    return Goal(link, options, lambda live: not live & options)
