"""The game played out on strings, sharing no code with the engine."""

from itertools import permutations


def stacks_of(text):
    return tuple(stack.strip("-") for stack in text.split("/"))


def moved(stacks, source, target):
    """None for a move that the rules forbid."""
    disc, after = stacks[source][-1:], list(stacks)
    if not disc or "" < stacks[target][-1:] < disc:
        return None
    after[source], after[target] = stacks[source][:-1], stacks[target] + disc
    return tuple(after)


def distances_from(text):
    distances = {stacks_of(text): 0}
    for stacks in (queue := list(distances)):
        for pair in permutations(range(len(stacks)), 2):
            if (after := moved(stacks, *pair)) and after not in distances:
                distances[after] = distances[stacks] + 1
                queue.append(after)
    return distances
