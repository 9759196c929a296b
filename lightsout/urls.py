from django.urls import path

from lightsout.views import guide, play, solver

app_name = "switch"
urlpatterns = [
    path("", play.free, name="free"),
    path("move/", play.move, name="move"),
    path("today/", play.today, name="today"),
    path("<day:day>/", play.dated, name="day"),
    path("pattern/<path:pattern>/", play.linked, name="pattern"),
    path("solver/", solver.page, name="solver"),
    path("solver/answer/", solver.answer, name="answer"),
    path("guide/", guide.page, name="guide"),
]
