"""What dailies and linked boards answer in the same way: a page, a move and a replay."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core.errors import error_page
from lampsite.core.pages import bad_request
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.play import assess
from puzzles.play.game import Game
from puzzles.play.marks import PositionError, read_marks
from puzzles.play.replay import frames_of
from puzzles.play.replies import reply_to_move
from puzzles.play.turns import HELP, Turn, play_turn


def game_page(request: HttpRequest, game: Game, template: str, **context: object) -> HttpResponse:
    try:
        turn = play_turn(game, request.POST) if request.method == "POST" else Turn(game)
    except PositionError as error:
        return error_page(request, 400, str(error))
    return render(request, template, {"turn": turn, "game": game, **context})


def answer_move(request: HttpRequest, game: Game) -> HttpResponse:
    action = request.POST.get("action", "move")
    try:
        position = read_marks(game.board, request.POST.get("marks", ""))
    except PositionError as error:
        return bad_request(str(error))
    if action == "move":
        return HttpResponse(reply_to_move(game.board, position).html())
    if action in HELP:
        return HttpResponse(HELP[action](game.board, position, game.answer).html())
    return bad_request("The action must be move, check or hint.")


def answer_replay(request: HttpRequest, board: Board) -> HttpResponse:
    try:
        position = read_marks(board, request.POST.get("marks", ""))
    except PositionError as error:
        return bad_request(str(error))
    if not assess(board, position.lamps).solved:
        return bad_request("The replay opens once the board is solved.")
    return render(request, "puzzles/play/frames.html", {"frames": frames_of(board)})
