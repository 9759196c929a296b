from puzzles.engine.levels import Level

LETTERS = {Level.EASY: 4, Level.MIDDLE: 4, Level.HARD: 4, Level.SUNDAY: 5}
PAR = {Level.EASY: 4, Level.MIDDLE: 5, Level.HARD: 6, Level.SUNDAY: 7}
