"""Ladder, as the site sees it."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.engine.words.lists import labelled
from puzzles.game.interface import Guide, Lesson
from puzzles.game.maker import Maker
from puzzles.game.notation import Notation, damaged_link
from puzzles.game.par_game import ParGame
from puzzles.game.replies import Reply
from puzzles.game.verdicts import Exhibit
from puzzles.game.word_games import REST_DAYS, not_offered, site_vocabulary
from puzzles.games.ladder.display import LadderDisplay
from puzzles.games.ladder.engine import generator
from puzzles.games.ladder.engine.board import Board, Ladder, changed_places
from puzzles.games.ladder.engine.formats import FORMATS, board_of
from puzzles.games.ladder.engine.levels import LETTERS, PAR
from puzzles.games.ladder.engine.search import count_par_ladders, hinted, par_ladder, shortcuts_past
from puzzles.games.ladder.play import LadderPlay


class LadderNotation(Notation[Board]):
    is_typed_as_words = True

    def read(self, line: str) -> Board:
        return board_of(line.split())

    def canonical(self, board: Board) -> str:
        """A ladder is the same puzzle from either end."""
        return " ".join(sorted(board.ends))

    def encode(self, board: Board) -> str:
        return "-".join(board.ends)

    def decode(self, code: str) -> Board:
        if code.count("-") != 1:
            raise damaged_link()
        try:
            return board_of(code.split("-"))
        except BoardError as error:
            raise damaged_link(error) from error


class LadderMaker(Maker[Board]):
    daily_sizes = LETTERS
    rest_days = REST_DAYS

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generator.generate(level, rng, budget, site_vocabulary(), avoid))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset(board.ends)

    def shape(self, board: Board) -> tuple[int, int]:
        """Its picture is square, however many steps it shows."""
        return len(board.start), len(board.start)

    def name_size(self, size: int) -> str:
        return gettext("%(count)s letters") % {"count": size}


class WordLadder(ParGame[Board, Ladder]):
    slug = "ladder"
    hue = "orange"
    card_script = "ladder/card.js"
    name = _("Ladder")
    tagline = _("One letter at a time")
    summary = _("A word ladder: get from one word to another, changing one letter at a time.")
    levels = {
        Level.EASY: _("Four letters, par 4"),
        Level.MIDDLE: _("Four letters, par 5"),
        Level.HARD: _("Four letters, par 6"),
        Level.SUNDAY: _("Five letters, par 7"),
    }
    figure_names = {"par": _("Par"), "ways": _("Par ladders")}

    formats = FORMATS
    notation = LadderNotation()
    maker = LadderMaker()
    play = LadderPlay()
    display = LadderDisplay()
    # No daily has three letters, so the guide spoils none.
    guide = Guide(
        {"first": Lesson("cat dog"), "detour": Lesson("ape man"), "example": Lesson("tea pot")}
    )

    def as_stored(self, board: Board, answer: Ladder) -> Board:
        return board._replace(shortcuts=shortcuts_past(answer))

    def shortest_way(self, board: Board, position: Ladder, budget: Budget) -> Sequence[Ladder]:
        """It needs no budget: the word list bounds the search."""
        words = (
            par_ladder(Board(position[-1], board.goal, _unused(board, position)), site_vocabulary())
            or ()
        )
        return [position + words[1:end] for end in range(1, len(words) + 1)]

    def flaw(self, board: Board, way: Sequence[Ladder]) -> str:
        avoided = site_vocabulary().avoided
        if board.start == board.goal:
            return gettext("The start is already the goal.")
        if ends := avoided.intersection(board.ends):
            return not_offered(min(ends))
        if not way:
            return gettext("No ladder leads from “%(start)s” to “%(goal)s”.") % board._asdict()
        needed = avoided.intersection(way[-1])
        problem = gettext("Every par ladder needs a word that the site avoids, such as “%(word)s”.")
        return problem % {"word": min(needed)} if needed else ""

    def level_of(self, board: Board, par: int) -> Level:
        return next((level for level, most in PAR.items() if par <= most), Level.BEYOND)

    def measure(self, board: Board, par: int) -> dict[str, int]:
        return {"par": par, "ways": count_par_ladders(board)}

    def exhibits(self, board: Board, way: Sequence[Ladder]) -> Sequence[Exhibit[Ladder]]:
        return [Exhibit(end, {}, "A par ladder", " ".join(_notes(board, end))) for end in way[-1:]]

    def hint(
        self, board: Board, position: Ladder, answer: Ladder, budget: Budget, earlier: int
    ) -> Reply:
        """It keeps clear of words that the site avoids, and so may have to go back."""
        after, left = hinted(position, answer, site_vocabulary(), _unused(board, position))
        text = self.tell(board, position, after, left).text
        return Reply(text, gettext("Hint"), applied=self.play.write(board, after))

    def tell(self, board: Board, before: Ladder, after: Ladder, left: int) -> Reply:
        if len(after) < len(before):
            sentence = gettext("Go back to %(word)s.")
        elif _is_known(after[-1]) or not left:
            sentence = gettext("The next word is %(word)s.")
        else:
            sentence = gettext(
                "The next word is %(word)s: it is rare, but no plainer word is as quick."
            )
        rest = ngettext(
            "From there it is %(count)s move to the goal.",
            "From there it is %(count)s moves to the goal.",
            left,
        )
        rest = rest % {"count": left} if left else gettext("That is the goal.")
        return Reply(f"{sentence % {'word': after[-1].upper()}} {rest}")

    def as_json(self, board: Board, way: Sequence[Ladder]) -> dict[str, Any]:
        answer, par = [ladder[-1] for ladder in way], len(way) - 1 if way else None
        return {"start": board.start, "goal": board.goal, "par": par, "answer": answer}

    def as_text(self, board: Board, way: Sequence[Ladder], *, count_only: bool) -> str:
        ends, par = f"({board.start} to {board.goal})", len(way) - 1
        if not way:
            return f"{ends}: no ladder joins these words."
        if count_only:
            return f"{ends}: par {par}."
        words = "\n".join(f"  {word}" for word in way[-1])
        return f"{ends}: par {par}, level {self.level_of(board, par)}.\n\n{words}"


def _unused(board: Board, ladder: Ladder) -> frozenset[str]:
    """A player who has found a shortcut is helped along it."""
    return board.shortcuts if board.shortcuts.isdisjoint(ladder) else frozenset()


def _is_known(word: str) -> bool:
    return word in site_vocabulary().common or word in labelled("modern")


def _notes(board: Board, answer: Ladder) -> Iterator[str]:
    """The par ladder, and where this puzzle falls short of those that the site makes."""
    vocabulary = site_vocabulary()
    yield f"A par ladder: {', '.join(answer)}."
    if rare := [word for word in answer[1:-1] if not _is_known(word)]:
        yield f"Par cannot be reached without a rare word, such as “{rare[0]}”."
    yield from (
        f"“{end}” is not an everyday word." for end in board.ends if end not in vocabulary.everyday
    )
    if len(changed_places(*board.ends)) < len(board.start):
        yield "The ends have a letter in the same place."


GAME = WordLadder()
