from django.urls import path

from puzzles.views import about, archive, daily, linked, more

app_name = "lamps"
urlpatterns = [
    path("", daily.today, name="today"),
    path("lamps/<day:day>/move/", daily.move),
    path("lamps/<day:day>/replay/", daily.replay),
    path("lamps/<day:day>/", daily.day, name="day"),
    path("lamps/board/<str:code>/move/", linked.move),
    path("lamps/board/<str:code>/replay/", linked.replay),
    path("lamps/board/<str:code>/", linked.board, name="board"),
    path("lamps/archive/", archive.archive, name="archive"),
    path("lamps/archive/<month:month>/", archive.archive, name="archive"),
    path("lamps/go/", archive.go_to_day, name="go"),
    path("lamps/random/", archive.random_day, name="random"),
    path("lamps/week/<day:monday>/", archive.week, name="week"),
    path("lamps/more/", more.more, name="more"),
    path("lamps/more/new/", more.new_board, name="new"),
    path("lamps/guide/", about.guide, name="guide"),
    path("lamps/stats/", about.stats, name="stats"),
]
