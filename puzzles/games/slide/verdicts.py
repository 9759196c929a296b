"""What the desk and `solve` say about a Slide."""

from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.words.vocabulary import accepted
from puzzles.game.verdicts import Exhibit, Report, Verdict
from puzzles.game.word_games import not_offered, site_vocabulary
from puzzles.games.slide.engine.board import Board, Position, out_of_place, rows_of, solvable
from puzzles.games.slide.engine.generator import avoided_word_in
from puzzles.games.slide.engine.levels import level_of
from puzzles.games.slide.engine.search import shortest_way


def judge(board: Board, budget: Budget) -> Verdict[Position]:
    if problem := _problem_with(board):
        return Verdict(problem=problem)
    try:
        way = shortest_way(*board, budget)
    except OutOfBudget:
        return Verdict(problem=_too_deep())
    answer = Position(board.goal, len(way))
    return Verdict(
        answer,
        level_of(len(way)),
        {"par": len(way), "out_of_place": out_of_place(*board)},
        exhibits=lambda: [
            Exhibit(Position(board.start), {}, "The start", _start_caption(board, way)),
            Exhibit(answer, {}, "The goal", _goal_caption(board)),
        ],
    )


def report(board: Board, budget: Budget, *, count_only: bool) -> Report:
    """Any letters will do here: only the site needs the rows to be words."""
    start, goal = map(rows_of, board)
    json: dict[str, Any] = {"start": start, "goal": goal, "par": None, "answer": []}
    trays = [f"  {before}   {after}" for before, after in zip(start, goal, strict=True)]
    ending = [f"Not in the word list: {word}." for word in board.words if not accepted(word)]
    try:
        way = shortest_way(*board, budget) if solvable(*board) else None
    except OutOfBudget:
        way, json["error"] = None, _too_deep()
    if way is None:
        finding = "par not found" if "error" in json else "no way"
        ending.append(json.get("error") or _unsolvable())
    else:
        json |= {"par": len(way), "answer": list(way)}
        finding = f"par {len(way)}" + ("" if count_only else f", level {level_of(len(way))}")
        if way and not count_only:
            ending.append(f"Slide, in order: {' '.join(way)}")
    paragraphs = [f"({board.rows} rows): {finding}.", "\n".join(trays), "\n".join(ending)]
    return Report(json, "\n\n".join(filter(None, paragraphs)), finished="error" not in json)


def _problem_with(board: Board) -> str:
    for tray in board:
        if word := avoided_word_in(tray, site_vocabulary()):
            return not_offered(word)
    for word in board.words:
        if not accepted(word):
            return _("“%(word)s” is not in the word list.") % {"word": word}
    if board.start == board.goal:
        return _("The start is already the goal.")
    return "" if solvable(*board) else _unsolvable()


def _unsolvable() -> str:
    return _("This tray cannot be solved. With any two of its letters swapped, it could be.")


def _too_deep() -> str:
    return _("The work budget ran out: this Slide is too deep for its par to be found.")


def _start_caption(board: Board, way: str) -> str:
    caption = f"The start. A par solution slides {', '.join(way.upper())}."
    is_tidy = 2 * out_of_place(*board) < len(board.goal) - 1
    return f"{caption} Most tiles begin in their places." if is_tidy else caption


def _goal_caption(board: Board) -> str:
    rare = [word for word in board.words if word not in site_vocabulary().everyday]
    notes = [f"“{word}” is not an everyday word." for word in rare]
    return " ".join([f"The words: {', '.join(board.words)}.", *notes])
