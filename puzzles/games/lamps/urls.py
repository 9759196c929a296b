"""The addresses that Lamps has beside those of every game."""

from django.urls import path

from puzzles.games.lamps.game import GAME
from puzzles.views import about, daily

urlpatterns = [
    path("", daily.today, {"game": GAME}),
    path("lamps/stats/", about.record),
]
