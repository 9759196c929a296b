"""What Slide says to a player: hints, the replay and the win."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.budget import Budget
from puzzles.engine.words.vocabulary import accepted
from puzzles.game.replies import Frame, Reply
from puzzles.games.slide.engine.board import (
    GAP,
    WIDTH,
    Board,
    Position,
    rows_of,
    slide,
    trays_along,
)
from puzzles.games.slide.engine.hints import next_slide
from puzzles.games.slide.engine.search import shortest_way
from puzzles.games.slide.marks import write_marks


def describe(board: Board, position: Position) -> Reply:
    if position.tray == board.goal:
        return Reply(_("Solved: the words are %(words)s.") % _words(board), solved=True)
    if all(accepted(row.strip(GAP)) for row in rows_of(position.tray)):
        return Reply(
            _("These rows are words, but not the hidden answer. Unlit tiles are out of place.")
        )
    return Reply()


def name_words(board: Board) -> Reply:
    sentence = _("From the top, the words are %(words)s. Ask again for the next move.")
    return Reply(sentence % _words(board), _("Hint · The words"))


def show_slide(board: Board, position: Position, budget: Budget) -> Reply:
    code, parts = next_slide(position.tray, board.goal, budget)
    if code == "shortest":
        why = _slides_left(int(parts["left"]))
    else:
        why = _("This helps to bring %(tiles)s home, though there may be a shorter way.")
        why %= {"tiles": ", ".join(str(parts["tiles"]).upper())}
    return _sliding(position, str(parts["letter"]), why, _("Hint · %(words)s") % _words(board))


def replay(board: Board, budget: Budget) -> list[Frame]:
    way, frames = shortest_way(*board, budget), []
    for done, (letter, tray) in enumerate(zip(way, trays_along(board.start, way), strict=False)):
        position = Position(tray, done)
        title = _("Step %(number)s of %(steps)s") % {"number": done + 1, "steps": len(way)}
        reply = _sliding(position, letter, _slides_left(len(way) - done - 1), title)
        frames.append(Frame(write_marks(position), reply.as_step(title)))
    solved = Position(board.goal, len(way))
    return [*frames, Frame(write_marks(solved), describe(board, solved).as_step(_("The end")))]


def _sliding(position: Position, letter: str, why: str, title: str) -> Reply:
    square = position.tray.index(letter)
    towards, sentence = {
        -WIDTH: ("up", _("Slide %(letter)s up.")),
        WIDTH: ("down", _("Slide %(letter)s down.")),
        -1: ("left", _("Slide %(letter)s left.")),
        1: ("right", _("Slide %(letter)s right.")),
    }[position.tray.index(GAP) - square]
    return Reply(
        f"{sentence % {'letter': letter.upper()}} {why}",
        title,
        {square: {"hint": "target", "towards": towards}},
        applied=write_marks(Position(slide(position.tray, letter), position.slides + 1)),
    )


def _slides_left(count: int) -> str:
    if not count:
        return _("That is the last move.")
    return ngettext(
        "After that, the shortest way takes %(count)s more move.",
        "After that, the shortest way takes %(count)s more moves.",
        count,
    ) % {"count": count}


def _words(board: Board) -> dict[str, str]:
    return {"words": ", ".join(board.words).upper()}
