"""A ladder on the page and on paper. game.js keeps its rungs in the same form."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.game.diagram import (
    THIN,
    Diagram,
    Shape,
    Text,
    Tone,
    in_square,
    tile,
)
from puzzles.game.display import Display
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.squares import Cell, Scene, draw_grid
from puzzles.game.word_games import site_vocabulary
from puzzles.games.ladder.engine.board import Board, Ladder
from puzzles.games.ladder.engine.search import par_ladder


class Rung(NamedTuple):
    word: str
    tiles: list[tuple[str, bool]]  # Each letter, and whether this step changed it.
    is_end: bool


class LadderDisplay(Display[Board, Ladder]):
    rules_in_a_line = gettext_lazy(
        "Get from the top word to the bottom one, changing one letter at a time. "
        "Every move makes a word."
    )
    answer_note = gettext_lazy("Other ladders may be as short.")

    def draw(self, board: Board, position: Ladder, scene: Scene) -> SafeString:
        if scene.label:
            return _picture(board, position, scene)
        par = _par_to_show(board, site_vocabulary())
        is_solved = position[-1] == board.goal
        context = {
            "board": board,
            "rungs": _rungs(board, position),
            "goal": _rungs(board, (board.goal,))[0],
            "is_solved": is_solved,
            "par_rungs": _rungs(board, par) if is_solved else [],
            # So that a win shows it with no network, and a look at the page's source does not.
            "par_in_hex": ",".join(par).encode().hex(),
            "form": scene.form,
            "on_paper": _picture(board, position, Scene(label=_("The ladder"))),
        }
        return render_to_string("ladder/board.html", context)

    def diagram(self, board: Board, position: Ladder) -> Diagram:
        letters, rungs = len(board.goal), _rungs_on_paper(board, position)
        shapes: list[Shape] = []
        for row, rung in enumerate(rungs):
            fill, tone = (Tone.INK, Tone.PAPER) if rung.is_end else (Tone.PAPER, Tone.INK)
            for square, (letter, _is_changed) in enumerate(rung.tiles, row * letters):
                shapes += in_square(square, letters, tile(fill, 0.9, THIN))
                if letter:
                    shapes += in_square(square, letters, Text(0, 0, letter.upper(), tone=tone))
        return Diagram(letters, len(rungs), shapes)


@lru_cache(maxsize=512)
def _par_to_show(board: Board, vocabulary: Vocabulary) -> Ladder:
    """Empty if the operator has come to avoid a word that every par ladder needs."""
    ladder = par_ladder(board, vocabulary) or ()
    return ladder if vocabulary.avoided.isdisjoint(ladder[1:-1]) else ()


def _rungs(board: Board, ladder: Ladder) -> list[Rung]:
    return [
        Rung(
            word,
            [(new, new != old) for new, old in zip(word, before, strict=True)],
            word in board.ends,
        )
        for before, word in pairwise((*ladder[:1], *ladder))
    ]


def _rungs_on_paper(board: Board, ladder: Ladder) -> list[Rung]:
    """An unfinished ladder has an empty rung for each word that par needs."""
    letters, rungs = len(board.goal), _rungs(board, ladder)
    if ladder[-1] != board.goal:
        par_words = len(_par_to_show(board, site_vocabulary()))
        empty = Rung("", [("", False)] * letters, is_end=False)
        rungs += [empty] * max(1, par_words - len(ladder) - 1) + _rungs(board, (board.goal,))
    return rungs


def _picture(board: Board, ladder: Ladder, scene: Scene) -> SafeString:
    letters, rungs = len(board.goal), _rungs_on_paper(board, ladder)
    squares = [
        Cell(
            {"end": ""} if rung.is_end else {"changed": ""} if is_changed else {},
            spoken=(),
            text=format_html('<span translate="no">{}</span>', letter),
        )
        for rung in rungs[: LONGEST_SIDE - 1] + rungs[LONGEST_SIDE - 1 :][-1:]
        for letter, is_changed in rung.tiles
    ]
    return draw_grid(squares, letters, scene, css_class="ladder-picture", label="")
