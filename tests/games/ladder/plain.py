"""A search that shares nothing with the engine but the word file."""

from collections import deque
from itertools import pairwise
from string import ascii_lowercase

from puzzles.engine.words.lists import word_sizes


def steps_from(start, words=None):
    words = word_sizes() if words is None else words
    steps, queue = {start: 0}, deque([start])
    while queue:
        word = queue.popleft()
        for place in range(len(word)):
            for letter in ascii_lowercase:
                other = word[:place] + letter + word[place + 1 :]
                if other in words and other not in steps:
                    steps[other] = steps[word] + 1
                    queue.append(other)
    return steps


def is_ladder(words):
    changes = (sum(map(str.__ne__, a, b)) for a, b in pairwise(words))
    return set(changes) <= {1} and all(word in word_sizes() for word in words)
