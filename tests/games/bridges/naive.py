"""The rules of reasoning, word for word and with no thought of speed."""

from tests.games.bridges.oracle import groups, links, water


def start(rows):
    islands, pairs = links(rows)
    numbers = {(r, c): rows[r - 1][c - 1] for r, c in islands}
    return {(pair, count) for pair in pairs for count in range(3)}, len(pairs), numbers


def _bounds(left):
    counts = {pair: [n for n in range(3) if (pair, n) in left] for pair, _ in left}
    return {pair: c[0] for pair, c in counts.items()}, {pair: c[-1] for pair, c in counts.items()}


def simple(left, numbers):
    least, most = _bounds(left)
    built = [pair for pair in least if least[pair]]
    for pair, count in left:
        for end in pair:
            others = [other for other in least if end in other and other != pair]
            if (
                not sum(map(least.get, others))
                <= numbers[end] - count
                <= sum(map(most.get, others))
            ):
                yield pair, count
        if count and any(set(water(*pair)) & set(water(*b)) for b in built if b != pair):
            yield pair, count


def deeper(left, numbers):
    least, most = _bounds(left)
    for pair in (pair for pair in least if least[pair] < most[pair]):
        if len(groups(numbers, [other for other in most if most[other] and other != pair])) > 1:
            yield pair, 0
        known = least | {pair: most[pair]}
        for group in groups(numbers, [other for other in known if known[other]]):
            full = all(sum(n for p, n in known.items() if i in p) == numbers[i] for i in group)
            if full and pair[0] in group and len(group) < len(numbers):
                yield pair, most[pair]


def contradicts(step, answer):
    right = {tuple(link[:4]): link[4] for link in answer}
    return any(right.get(tuple(link[:4]), 0) < link[4] for link in step["at_least"]) or any(
        right.get(tuple(link[:4]), 0) > link[4] for link in step["at_most"]
    )
