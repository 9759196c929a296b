"""Pictures of the subjects, in their seasons, and of editors' own images.

The tracer is imported late, so that a process which only serves boards loads no Pillow or NumPy.
"""

import random
from datetime import date

from django.utils import translation
from django.utils.safestring import SafeString

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import WHAT_IF
from puzzles.engine.levels import Level
from puzzles.game.maker import Efforts
from puzzles.game.subject_maker import Subject, SubjectMaker
from puzzles.games.picture.display import in_colour
from puzzles.games.picture.engine.board import EMPTY, FILLED, Board
from puzzles.games.picture.engine.rules import DAILY_SIZES, EVERY_WAY
from puzzles.games.picture.notation import NOTATION
from puzzles.games.picture.subjects import SEASONS, SUBJECTS, subjects_for

_SCATTER_SIZES = {EVERY_WAY: 12, WHAT_IF: 7}


class PictureMaker(SubjectMaker[Board]):
    daily_sizes = DAILY_SIZES
    rest_days = 180
    # The levels overlap widely, so these are further apart than the usual percentiles.
    efforts = {
        Level.EASY: Efforts(56, 150, 65),
        Level.MIDDLE: Efforts(150, 400, 240),
        Level.HARD: Efforts(380, 1035, 560),
        Level.SUNDAY: Efforts(800),
    }

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        from puzzles.games.picture.engine.generator import generate

        subjects = [subject for subject in subjects_for(level) if str(subject) not in avoid]
        board = generate(level, subjects, rng, budget)
        return Labelled(board, NOTATION.title_of(board), licence=NOTATION.credit_for(board))

    def for_drill(self, rule: str, level: Level, rng: random.Random, budget: Budget) -> Board:
        """Pictures seldom need the hardest ideas, but a scatter of squares often does."""
        if rule not in _SCATTER_SIZES:
            return super().for_drill(rule, level, rng, budget)
        side = range(_SCATTER_SIZES[rule])
        return Board.of_picture(["".join(rng.choice((FILLED, EMPTY)) for _ in side) for _ in side])

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset([str(board.subject)] if board.subject else [])

    def all_themes(self) -> frozenset[str]:
        return frozenset(map(str, SUBJECTS))

    def in_season(self, day: date) -> frozenset[str]:
        return frozenset(str(subject) for subject, season in SEASONS.items() if season.has(day))

    def out_of_season(self, day: date) -> frozenset[str]:
        return frozenset(map(str, SEASONS)) - self.in_season(day)

    def subjects(self) -> dict[str, Subject]:
        titles = [str(one.title) for one in SUBJECTS.values()]
        with translation.override(None):
            return {
                str(subject): Subject(
                    (title, str(one.title)), [at for at in DAILY_SIZES if at[0] in one.levels]
                )
                for title, (subject, one) in zip(titles, SUBJECTS.items(), strict=True)
            }

    def trace(self, image: bytes) -> list[Board]:
        from puzzles.games.picture.engine.uploads import candidates

        return candidates(image)

    def preview(self, board: Board) -> SafeString | None:
        return in_colour(board) if board.colours else None
