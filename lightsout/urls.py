"""The addresses that Light Switch has beside those of every game."""

from django.urls import include, path

from lightsout.views import play, solver, version1

_own = [
    path("", play.free, name="free"),
    path("pattern/<path:pattern>/", play.linked, name="pattern"),
    path("solver/", solver.page, name="solver"),
    path("solver/answer/", solver.answer, name="answer"),
    path("move/", version1.move),
    path("<day:day>/", version1.dated),
]

urlpatterns = [path("switch/", include((_own, "switch")))]
