from puzzles.engine.levels import Level

LETTERS = {Level.EASY: 4, Level.MIDDLE: 4, Level.HARD: 4, Level.SUNDAY: 5}
PAR = {Level.EASY: 4, Level.MIDDLE: 5, Level.HARD: 6, Level.SUNDAY: 7}


def level_of(par: int) -> Level:
    return next((level for level, most in PAR.items() if par <= most), Level.BEYOND)
