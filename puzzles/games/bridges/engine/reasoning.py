"""Tells the deductions of Bridges as steps. A mark is a link, with its bridges or CLOSED."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzles.engine.bits import union
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options
from puzzles.engine.deduction.solver import Solver
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.engine.grids import Square
from puzzles.engine.reasons import Count, Reason
from puzzles.games.bridges.engine.board import CLOSED, MOST_BRIDGES, Position
from puzzles.games.bridges.engine.rules import (
    CLOSES_GROUP,
    COUNT,
    CROSSING,
    CUT_OFF,
    ISOLATION,
    ONLY_WAY,
    BridgeRules,
    between,
    least,
    links_of,
    most,
)

_COUNTS = ("none", "one", "two")


class BridgeSolver(Solver[Position, Mark]):
    rules_type = BridgeRules
    rules: BridgeRules

    def left_by(self, position: Position) -> Options:
        return self.as_seen(
            union(
                between(link, 0, 0) if count == CLOSED else between(link, count, MOST_BRIDGES)
                for link, count in enumerate(position)
            )
        )

    def as_seen(self, live: Options) -> Options:
        """No link takes more than its islands still need."""
        rules = self.rules
        rules.budget.spend(2 * rules.choices * rules.cost)
        for island, own in enumerate(rules.chart.neighbours):
            may_gain = (live & rules.around[island]).bit_count() > len(own)
            if may_gain and (short := rules.short_by(island, live)) < MOST_BRIDGES:
                for link, _ in own:
                    live &= ~((7 << least(live, link) + short + 1 & 7) << 3 * link)
        return live

    def blanks(self, live: Options) -> Options:
        """Each link's least."""
        none = live & self.rules.empty
        return none | live & (self.rules.empty ^ none) << 1

    def where(self, deduction: Deduction) -> Sequence[Square]:
        kind, source, *_ = deduction
        if kind == COUNT:
            return self._squares([source])
        return self.rules.chart.ends(source // 3 if kind == WHAT_IF else source)

    def tell(self, live: Options, deduction: Deduction) -> Step[Mark]:
        tellers = {
            COUNT: self._count,
            CROSSING: self._crossing,
            ONLY_WAY: self._only_way,
            CLOSES_GROUP: self._closes_group,
        }
        return tellers[deduction.kind](live, deduction)

    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[Mark]:
        link, count = divmod(what_if.source, 3)
        outcome, broken = self._contradiction(end, what_if.chain[-1])
        parts = self._link_parts(link)
        is_too_few = count == least(live, link)
        conclusion = f"needs-{_COUNTS[count + 1]}" if is_too_few else f"not-{_COUNTS[count]}"
        reason = Reason(f"{conclusion}-{outcome}", parts | self._island_parts(broken[0], "at_"))
        step = self._step(WHAT_IF, reason, self._ends(link), live, what_if.lost)
        supposing = Reason(f"suppose-{_COUNTS[count]}", parts)
        supposed = Step(WHAT_IF, supposing, step.causes, (Mark(link, count or CLOSED),))
        return replace(step, supposed=supposed, broken=self._squares(broken))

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
            for link, neighbour in self.rules.chart.neighbours[island]
            if (room := most(live, link) - least(live, link))
        }
        room = sum(rooms.values())
        parts = self._island_parts(island) | {"short": Count(short), "room": Count(room)}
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
            parts |= self._island_parts(doubles[0], "to_") | {"room": Count(room - MOST_BRIDGES)}
        else:
            code = "one-each"
        return self._step(COUNT, Reason(code, parts), [island], live, deduction.lost)

    def _crossing(self, live: Options, deduction: Deduction) -> Step[Mark]:
        reason = Reason("crossing", self._link_parts(deduction.source))
        return self._step(CROSSING, reason, self._ends(deduction.source), live, deduction.lost)

    def _only_way(self, live: Options, deduction: Deduction) -> Step[Mark]:
        link = deduction.source
        without = live & ~between(link, 1, MOST_BRIDGES)
        side = min((self.rules.within_reach(end, without) for end in self._ends(link)), key=len)
        reason = Reason("only-way", self._link_parts(link))
        return self._step(ISOLATION, reason, side, live, deduction.lost)

    def _closes_group(self, live: Options, deduction: Deduction) -> Step[Mark]:
        link = deduction.source
        supposed = live & ~self.rules.rivals(3 * link + most(live, link))
        group = list(self.rules.joined_to(self.rules.chart.links[link].one, supposed))
        reason = Reason(f"{_COUNTS[most(live, link)]}-closes-group", self._link_parts(link))
        step = self._step(ISOLATION, reason, group, live, deduction.lost)
        pattern = ("two-ones", "two-twos")[most(live, link) - 1] if len(group) == 2 else ""
        return replace(step, pattern=pattern)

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
        return self.rules.chart.links[link].one, self.rules.chart.links[link].other

    def _squares(self, islands: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.rules.chart.islands[island] for island in islands)

    def _island_parts(self, island: int, prefix: str = "") -> dict[str, int]:
        return self.board.parts(self.rules.chart.islands[island], prefix)

    def _link_parts(self, link: int) -> dict[str, int]:
        one, other = self._ends(link)
        return self._island_parts(one) | self._island_parts(other, "to_")
