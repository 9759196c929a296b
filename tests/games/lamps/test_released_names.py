import subprocess
import sys

DOCUMENTED = """
from puzzles.engine.board import BoardError
from puzzles.engine.formats import read_boards, write_board
from puzzles.engine.levels import Level, grade

[board] = read_boards("4x3:1dB0dB")
print(write_board(board, "puzzlink"), grade(board) is Level.EASY)
try:
    read_boards("4x3:1")
except BoardError:
    print("refused")
"""


def test_the_python_names_of_release_1_work_without_django_settings():
    printed = subprocess.check_output([sys.executable, "-c", DOCUMENTED], text=True)
    assert printed == "https://puzz.link/p?akari/4/3/bh.ah./ True\nrefused\n"
