"""Sets of small numbers, kept as the bits of an integer."""

from collections.abc import Iterable, Iterator


def members(bits: int) -> Iterator[int]:
    """From the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def set_of(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def union(sets: Iterable[int]) -> int:
    bits = 0
    for one in sets:
        bits |= one
    return bits
