"""What make_fixtures.py does inside release 3f17a34, by that release's own names."""

# Ruff would sort these by which of them still exist.
# isort: skip_file
from datetime import date

from bs4 import BeautifulSoup
from puzzles.engine.board import Board, squares_in
from puzzles.engine.formats import read_boards
from puzzles.engine.reasoning import explain

from lightsout.engine.algebra import shortest_solution
from lightsout.engine.reading import read_pattern
from puzzles.schedule import practice
from puzzles.editing import changes
from puzzles.editing import candidates
from puzzles.editing.verdict import judge
from puzzles.models import CandidateSearch, DailyBoard


def edit(editor):
    def seen(day):
        daily = DailyBoard.objects.get(day=date(2026, 11, day))
        return changes.Seen(daily.day, daily.revision)

    def place(day, line, author):
        action = "Put an editor’s own board here"
        changes.place(editor, seen(day), judge(Board.from_line(line)), author=author, action=action)

    place(1, "....1#./..#..../.0...../.#.3.3./.....0./....#../.##....", "Café 灯")
    place(3, "1.../.#0./...#", "The <night> desk")
    for day in (1, 2, 4):
        changes.approve(editor, seen(day))
    changes.flag(editor, seen(5), 'Too “easy”,\nsurely \\ "no"')
    changes.swap(editor, seen(6), seen(7))
    candidates.make_candidates(CandidateSearch.objects.create(day=date(2026, 11, 9)).pk)


def stock():
    for kind in sorted(practice.short_kinds(), key=lambda kind: kind[1])[:12]:
        practice.add_to_stock(*kind)


def moves_to_win(html):
    page = BeautifulSoup(html, "html.parser")
    if field := page.select_one("[name=start]"):
        start = read_pattern(field["value"])
        return [start.place(cell) for cell in shortest_solution(start)]
    [board] = read_boards(page.select_one("[data-board]")["data-board"].replace("-", ":"))
    return [board.place(lamp) for lamp in squares_in(explain(board).position.lamps)]
