"""A Picture board as HTML, and what a step draws on it."""

from collections.abc import Sequence
from math import ceil

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.game.replies import SUPPOSED, Looks, add_look
from puzzles.game.squares import Scene, Square, draw_grid
from puzzles.games.picture.engine.board import Board, Line, Position, members
from puzzles.games.picture.engine.play import assess
from puzzles.games.picture.engine.steps import Step

# In squares, as game.css sets them: a number above the board, and a digit or a space beside it.
_NUMBER_HEIGHT, _CHARACTER_WIDTH = 0.7, 0.33
_SLACK = 0.25  # What the page can spare above the board.


def draw(board: Board, position: Position, scene: Scene) -> SafeString:
    standing = assess(board, position)
    states = dict.fromkeys(standing.finished, "finished")
    states |= dict.fromkeys(standing.clashing, "clashing")
    rows, columns = board.lines[: board.height], board.lines[board.height :]
    said = {line: _say(line, states.get(line)) for line in board.lines}
    words = _words()
    squares = []
    for square in range(board.area):
        mark = _mark_at(position, square)
        ghost = scene.looks.get(square, {}).get("ghost")
        clues = said[rows[square // board.width]], said[columns[square % board.width]]
        coming = [words[f"to be {ghost}"]] if ghost else []
        squares.append(Square({"mark": mark}, [words[mark], *coming, *clues]))
    label = _(
        "Picture board, %(rows)s rows by %(columns)s columns. "
        "Arrows move; Space marks a square, and with Shift makes the other mark."
    ) % {"rows": board.height, "columns": board.width}
    grid = draw_grid(squares, board.width, scene, css_class="pixels", label=label)
    if scene.label and standing.solved:  # An answer to look at needs no clues.
        return format_html("<div data-revealed>{}</div>", grid)
    return format_html(
        '<div class="clue-room"{}><div class="nonogram"{}>{}{}{}</div></div>',
        flatatt(_room_for_clues(board)),
        flatatt(
            {
                "data-rows": board.height,
                "data-columns": board.width,
                "data-revealed": standing.solved,
            }
        ),
        _clues(columns, states, scene, _("Clues of the columns")),
        _clues(rows, states, scene, _("Clues of the rows")),
        grid,
    )


def looks_of(step: Step) -> Looks:
    """The step's `line`, and a `ghost` of each mark that it makes or that its what-if leads to."""
    hint = "conflict" if step.supposed else "cause"
    looks = add_look({}, step.line.squares, hint=hint, line=step.line.kind)
    links = [({"link": str(number)}, link.marks) for number, link in enumerate(step.chain, 1)]
    links.append(({"link": SUPPOSED}, step.supposed) if step.supposed else ({}, step.marks))
    for link, marks in links:
        add_look(looks, members(marks.filled), ghost="filled", **link)
        add_look(looks, members(marks.crossed), ghost="crossed", **link)
    return add_look(looks, members(step.marks.filled | step.marks.crossed), hint="target")


def _room_for_clues(board: Board) -> dict[str, int]:
    above = _NUMBER_HEIGHT * max(1, *map(len, board.columns))
    beside = _CHARACTER_WIDTH * max(len(line.spelt) + 1 for line in board.lines[: board.height])
    return {"data-rows": ceil(above - _SLACK), "data-columns": round(beside)}


def _clues(lines: Sequence[Line], states: dict[Line, str], scene: Scene, label: str) -> SafeString:
    def state_of(line: Line) -> str:
        is_hinted = all(scene.looks.get(at, {}).get("line") == line.kind for at in line.squares)
        return "hinted" if is_hinted else states.get(line, "open")

    items = (
        (state_of(line), format_html_join(" ", "<b>{}</b>", zip(line.clue or [0], strict=True)))
        for line in lines
    )
    return format_html(
        '<ol data-clues="{}" aria-label="{}">{}</ol>',
        lines[0].kind,
        label,
        format_html_join("", '<li data-state="{}">{}</li>', items),
    )


def _mark_at(position: Position, square: int) -> str:
    if position.filled >> square & 1:
        return "filled"
    return "crossed" if position.crossed >> square & 1 else "empty"


def _say(line: Line, state: str | None) -> str:
    """A screen reader gives each square its two clues, since it cannot glance at them."""
    clue = _("row clue %(clue)s") if line.kind == "row" else _("column clue %(clue)s")
    return ", ".join([clue % {"clue": line.spelt}, *([_words()[state]] if state else [])])


def _words() -> dict[str, str]:
    return {
        "empty": _("empty"),
        "filled": _("filled"),
        "crossed": _("crossed out"),
        "finished": _("finished"),
        "clashing": _("clashing"),
        "to be filled": _("shown as filled"),
        "to be crossed": _("shown as crossed out"),
    }
