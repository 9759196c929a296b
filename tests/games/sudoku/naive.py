"""Each rule as its definition has it, on a set of (square, digit) candidates. It uses no engine."""

from itertools import combinations, permutations

from tests.games.sudoku.oracle import LINES

UNITS = [set(line) for line in LINES]
ROWS, COLUMNS, BOXES = UNITS[:9], UNITS[9:18], UNITS[18:]
SEEN = [set().union(*(unit for unit in UNITS if at in unit)) - {at} for at in range(81)]
DIGITS = range(1, 10)


def candidates(digits):
    empty = (at for at in range(81) if not digits[at])
    return {(at, d) for at in empty for d in set(DIGITS) - {digits[peer] for peer in SEEN[at]}}


def strikes(rule, live):
    """All that one rule strikes out, where no easier rule gives anything."""
    held = {at: {d for d in DIGITS if (at, d) in live} for at in range(81)}
    places = {d: {at for at in range(81) if (at, d) in live} for d in DIGITS}
    return set(_strikes(rule, held, places)) & live


def _strikes(rule, held, places):
    size = 3 if rule.endswith(("triple", "swordfish")) else 2
    if rule in ("pointing", "claiming"):
        yield from _locked(rule == "pointing", places)
    elif rule.startswith("naked"):
        yield from _naked(size, held)
    elif rule.startswith("hidden"):
        for unit in UNITS:
            for digits in combinations([d for d in DIGITS if places[d] & unit], size):
                if len(squares := unit & set().union(*map(places.get, digits))) == size:
                    yield from ((at, d) for at in squares for d in DIGITS if d not in digits)
    elif rule in ("x-wing", "swordfish"):
        yield from _fish(size, places)
    elif rule == "two-links":
        for d in DIGITS:
            links = [ends for unit in UNITS if len(ends := places[d] & unit) == 2]
            links = [link for ends in links for link in permutations(ends)]
            for (far, near), (other_near, other_far) in permutations(links, 2):
                if len({far, near, other_near, other_far}) == 4 and near in SEEN[other_near]:
                    yield from ((at, d) for at in SEEN[far] & SEEN[other_far])
    else:
        yield from _wings(rule == "xyz-wing", held)


def _locked(is_pointing, places):
    crossings = [(box, line) for box in BOXES for line in ROWS + COLUMNS]
    for one, other in crossings if is_pointing else map(reversed, crossings):
        for d in DIGITS:
            if places[d] & one and places[d] & one <= other:
                yield from ((at, d) for at in other - one)


def _naked(size, held):
    for unit in UNITS:
        for squares in combinations([at for at in unit if held[at]], size):
            if len(digits := set().union(*map(held.get, squares))) == size:
                yield from ((at, d) for at in unit - set(squares) for d in digits)


def _fish(size, places):
    for lines, across in permutations((ROWS, COLUMNS)):
        for d in DIGITS:
            for chosen in combinations([line for line in lines if line & places[d]], size):
                inside = set().union(*chosen) & places[d]
                if len(crossed := [line for line in across if line & inside]) == size:
                    yield from ((at, d) for at in set().union(*crossed) - inside)


def _wings(pivot_has_z, held):
    for pivot in range(81):
        for one, other in combinations([at for at in SEEN[pivot] if len(held[at]) == 2], 2):
            for x, y, z in permutations(held[one] | held[other], 3):
                wanted = {x, y, z} if pivot_has_z else {x, y}
                if (held[pivot], held[one], held[other]) == (wanted, {x, z}, {y, z}):
                    seen = SEEN[one] & SEEN[other]
                    yield from ((at, z) for at in (seen & SEEN[pivot] if pivot_has_z else seen))


ONE_OF = [{(at, d) for d in DIGITS} for at in range(81)]
ONE_OF += [{(at, d) for at in unit} for unit in UNITS for d in DIGITS]


def singles(live):
    return {min(left) for group in ONE_OF if len(left := group & live) == 1}


def after_placing(live, square, digit):
    return {(at, d) for at, d in live if at != square and (d != digit or at not in SEEN[square])}


LEVELS = {
    "middle": ["pointing", "claiming"],
    "hard": ["naked-pair", "hidden-pair", "naked-triple", "hidden-triple"],
    "sunday": ["x-wing", "swordfish", "two-links", "xy-wing", "xyz-wing"],
}


def level(digits):
    live, order, needed = candidates(digits), ["easy", *LEVELS], ["easy"]
    while live:
        if placed := singles(live):
            for single in placed:
                live = after_placing(live, *single)
            continue
        found = ((name, strikes(rule, live)) for name in LEVELS for rule in LEVELS[name])
        name, lost = next((one for one in found if one[1]), ("beyond", None))
        if not lost:
            return name
        live -= lost
        needed.append(name)
    return max(needed, key=order.index)
