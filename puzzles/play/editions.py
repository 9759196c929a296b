"""A day's set as data, which the site serves and `export_boards` writes."""

from collections.abc import Iterable
from datetime import date

from django.urls import reverse

from puzzles.models import note_for
from puzzles.play.puzzle import Puzzle


def edition_data(
    day: date, puzzles: Iterable[Puzzle], origin: str, *, with_answers: bool = False
) -> dict[str, object]:
    listed = [_facts(one, origin) | (_answer(one) if with_answers else {}) for one in puzzles]
    return {"date": day.isoformat(), "note": note_for(day), "puzzles": listed}


def _facts(puzzle: Puzzle, origin: str) -> dict[str, object]:
    game = puzzle.game
    return {
        "game": game.slug,
        "name": str(game.name),
        "number": puzzle.number,
        "level": puzzle.level.value,
        "title": "" if game.hides_title else puzzle.title,
        "credit": " · ".join(filter(None, (puzzle.author, puzzle.full_licence))),
        "board": puzzle.line,
        "url": origin + reverse("puzzles:day", args=[game, puzzle.day]),
        "image": origin + reverse("puzzles:png", args=[game, puzzle.day]),
    }


def _answer(puzzle: Puzzle) -> dict[str, object]:
    return {"title": puzzle.title, "answer": puzzle.game.play.write(puzzle.board, puzzle.answer)}
