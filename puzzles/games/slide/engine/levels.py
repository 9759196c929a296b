from puzzles.engine.levels import Level

ROWS = {Level.EASY: 3, Level.MIDDLE: 3, Level.HARD: 4, Level.SUNDAY: 4}
PARS = {
    Level.EASY: range(8, 11),
    Level.MIDDLE: range(14, 17),
    Level.HARD: range(18, 21),
    Level.SUNDAY: range(24, 27),
}
