"""What `solve` says about a logic game's board, as text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from django.contrib.humanize.templatetags.humanize import apnumber

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.game.verdicts import Report

if TYPE_CHECKING:
    from puzzles.game.logic_game import AnyLogicGame, Explained

_ANSWERS = ("no answer", "one answer", "more than one answer")


def report_on(game: "AnyLogicGame", board: Any, budget: Budget, *, count_only: bool) -> Report:
    """Keeps whatever was found before the budget ran out, and says what is missing."""
    answers, explained, error = None, None, ""
    try:
        answers = game.find_answers(board, budget)
        if len(answers) == 1 and not count_only:
            explained = game.explain(board, answers[0], budget)
    except OutOfBudget:
        work = "search for answers" if answers is None else "reasoning"
        error = f"The work budget ran out before the {work} was finished."

    json = game.board_as_json(board) | {"solutions": None if answers is None else len(answers)}
    json |= game.answer_as_json(board, answers[0] if answers else None)
    if not count_only:
        json["level"] = explained.level if explained else None
        json["steps"] = _steps_as_json(game, board, explained.steps if explained else ())
    parts = list(_paragraphs(game, board, answers, explained))
    if error:
        json["error"] = error
        parts.append(error)
    return Report(json, "\n\n".join(parts), finished=not error)


def draw_table(rows: Sequence[Sequence[str]]) -> str:
    """Squares for a terminal, with the rows and columns numbered."""
    width = len(rows[0])
    margin = len(str(len(rows))) + 2
    cell = 1 + max(len(str(width)), *(len(square) for row in rows for square in row))
    return "\n".join(
        [
            " " * (margin + 2) + "".join(f"{column:>{cell}}" for column in range(1, width + 1)),
            " " * (margin + 1) + "+" + "-" * cell * width,
            *(
                f"{number:>{margin}} |" + "".join(f"{square:>{cell}}" for square in row)
                for number, row in enumerate(rows, 1)
            ),
        ]
    )


def list_squares(squares: Iterable[int], columns: int) -> str:
    return " ".join(f"({square // columns + 1},{square % columns + 1})" for square in squares)


def _steps_as_json(game: "AnyLogicGame", board: Any, steps: Sequence[Any]) -> list[dict[str, Any]]:
    return [
        {
            "rule": step.rule,
            **game.step_as_json(board, step),
            "reason": game.word(step.reason),
            "chain": _steps_as_json(game, board, step.chain),
        }
        for step in steps
    ]


def _paragraphs(
    game: "AnyLogicGame",
    board: Any,
    answers: Sequence[Any] | None,
    explained: "Explained[Any] | None",
) -> Iterator[str]:
    rows, columns = game.shape(board)
    count = "answers not counted" if answers is None else _ANSWERS[len(answers)]
    level = f", level {explained.level}" if explained else ""
    yield f"({columns} wide, {rows} high): {count}{level}."
    drawing = game.answers_as_text(board, answers or [])
    if answers and len(answers) > 1:
        squares = {*game.differences(board, *answers), *game.differences(board, *answers[::-1])}
        drawing += f"\nThese two answers differ at {list_squares(sorted(squares), columns)}."
    yield drawing
    if explained and explained.steps:
        yield "\n".join(_step_lines(game, board, explained.steps))
    if explained and not explained.solved:
        rules = apnumber(len(game.rule_titles))
        yield f"The {rules} rules go no further: the rest of the answer was found by search."


def _step_lines(game: "AnyLogicGame", board: Any, steps: Sequence[Any]) -> Iterator[str]:
    digits = len(str(len(steps))) + 2
    for number, step in enumerate(steps, 1):
        yield f"{number:>{digits}}. {step.rule}: {game.step_as_text(board, step)}"
        for part, link in enumerate(step.chain, 1):
            said = game.step_as_text(board, link)
            yield f"{'':>{digits + 4}}{number}.{part} {link.rule}: {said}"
