"""A booklet's pages as diagrams: a cover, the puzzles, and the answers. Lengths are millimetres."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import chain
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from puzzles.game.diagram import Diagram, Line, Shape, Text, moved
from puzzles.play.puzzle import Puzzle
from puzzles.printing.captions import (
    captioned_answer,
    captioned_puzzle,
    joined,
    long_date,
    short_date,
)
from puzzles.printing.cards import Card, Room, answer_card, puzzle_card, qr_code
from puzzles.printing.column import Column
from puzzles.printing.paper import GRIDS, PAPERS

_MARGIN, _FOOT, _GUTTER = 13, 5, 7
# A board that would have smaller squares gets a page to itself.
_SMALLEST_SQUARE, _SMALLEST_IN_ANSWER = 2.3, 1.2
_MOST_NOTE_LINES = 12  # More are run together, to leave room for a board.

Track = Callable[[Sequence[Puzzle], str], Iterable[Puzzle]]


class _Item(NamedTuple):
    fit: Callable[[Room], Card]
    note: tuple[date, str] | None = None


class Booklet:
    def __init__(
        self, puzzles: Sequence[Puzzle], notes: Mapping[date, str], origin: str, paper: str
    ) -> None:
        self.puzzles, self.notes, self.origin = puzzles, notes, origin
        self.width, self.height = PAPERS[paper]
        self.body = Room(self.width - 2 * _MARGIN, self.height - 2 * _MARGIN - _FOOT)
        self.days = sorted({puzzle.day for puzzle in puzzles if puzzle.day})

    @property
    def subtitle(self) -> str:
        if not self.days:
            return _("Worksheet")
        return " – ".join(dict.fromkeys(map(short_date, (self.days[0], self.days[-1]))))

    def pages(self, per_page: int, track: Track) -> Iterator[Diagram]:
        yield self._page(self._cover())
        puzzles = self._puzzles(track(self.puzzles, "Setting puzzles"))
        answers = (
            _Item(partial(answer_card, captioned_answer(puzzle)))
            for puzzle in track(self.puzzles, "Setting answers")
        )
        name_line = "" if self.days else f"{_('Name')}: {'_' * 36}"
        bodies = chain(
            self._fill(puzzles, per_page, GRIDS[per_page], name_line, _SMALLEST_SQUARE),
            self._fill(answers, 12, (3, 4), _("Answers"), _SMALLEST_IN_ANSWER),
        )
        for number, shapes in enumerate(bodies, 2):
            foot = joined(settings.LAMPSITE_NAME, self._address, str(number))
            at = self.body.width / 2, self.body.height + _FOOT
            yield self._page([*shapes, Text(*at, foot, 2.8, is_bold=False)])

    @property
    def _address(self) -> str:
        return f"{self.origin}{settings.SITE_PATH}/"

    def _page(self, shapes: Iterable[Shape]) -> Diagram:
        return Diagram(self.width, self.height, list(moved(shapes, _MARGIN, _MARGIN)))

    def _cover(self) -> Iterator[Shape]:
        column = Column(self.body.width - 2 * _MARGIN)
        column.write([settings.LAMPSITE_NAME], 17, is_bold=True)
        column.draw(Diagram(column.width, 0, [Line(0, 0, column.width, 0, 0.8)]), gap=6)
        column.write([self.subtitle], 7, is_bold=True)
        column.write([joined(*dict.fromkeys(str(one.game.name) for one in self.puzzles))], 5)
        column.draw(qr_code(self._address), 2, gap=10)
        column.write([self._address], 4)
        return moved(column.shapes, _MARGIN, (self.body.height - column.bottom) * 0.4)

    def _puzzles(self, puzzles: Iterable[Puzzle]) -> Iterator[_Item]:
        notes = dict(self.notes)
        for puzzle in puzzles:
            fit = partial(puzzle_card, captioned_puzzle(puzzle), qr_code(self.origin + puzzle.url))
            day = puzzle.day
            yield _Item(fit, (day, notes.pop(day)) if day and day in notes else None)

    def _fill(
        self, items: Iterable[_Item], most: int, grid: tuple[int, int], title: str, smallest: float
    ) -> Iterator[list[Shape]]:
        """Pages of `most` items each, or of as many as can still be read."""
        page: list[_Item] = []
        for item in items:
            if page and (len(page) == most or not self._fits([*page, item], grid, title, smallest)):
                yield self._set(page, grid, title)
                page = []
            if page or self._fits([item], grid, title, smallest):
                page.append(item)
            else:
                yield self._set([item], (1, 1), title)
        if page:
            yield self._set(page, grid, title)

    def _fits(
        self, page: Sequence[_Item], grid: tuple[int, int], title: str, smallest: float
    ) -> bool:
        room = self._room(self._head(page, title), grid)
        # Only a note takes room from those that are on the page already.
        changed = page if page[-1].note else page[-1:]
        return room.height > 0 and all(item.fit(room).square >= smallest for item in changed)

    def _head(self, page: Sequence[_Item], title: str) -> Column:
        head = Column(self.body.width)
        head.write([title], 5.5, is_bold=True)
        for day, note in (item.note for item in page if item.note):
            head.write([long_date(day)], 3.4, is_bold=True)
            head.write(note.splitlines() if note.count("\n") < _MOST_NOTE_LINES else [note], 3.4)
            head.bottom += 1.5
        head.bottom += 4 if head.shapes else 0
        return head

    def _room(self, head: Column, grid: tuple[int, int]) -> Room:
        columns, rows = grid
        return Room(
            (self.body.width + _GUTTER) / columns - _GUTTER,
            (self.body.height - head.bottom + _GUTTER) / rows - _GUTTER,
        )

    def _set(self, page: Sequence[_Item], grid: tuple[int, int], title: str) -> list[Shape]:
        head = self._head(page, title)
        room, shapes = self._room(head, grid), head.shapes
        for place, item in enumerate(page):
            row, column = divmod(place, grid[0])
            x, y = column * (room.width + _GUTTER), head.bottom + row * (room.height + _GUTTER)
            shapes += moved(item.fit(room).diagram.shapes, x, y)
        return shapes
