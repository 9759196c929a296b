from typing import Generic, NamedTuple, TypeVar

Board = TypeVar("Board")


class Found(NamedTuple, Generic[Board]):
    """A board as it was read or made, with the title, author and licence that came with it."""

    board: Board
    title: str = ""
    author: str = ""
    licence: str = ""
