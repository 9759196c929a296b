"""The addresses that Light Switch has beside those of every game."""

from django.urls import include, path

from lightsout import views

_own = [
    path("pattern/<path:pattern>/", views.linked, name="pattern"),
    path("solver/", views.solver, name="solver"),
    path("solver/answer/", views.answer, name="answer"),
]

urlpatterns = [path("switch/", include((_own, "switch")))]
