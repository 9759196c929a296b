from django.urls import URLPattern, URLResolver, include, path, register_converter

from puzzles.game.registry import GameConverter, games
from puzzles.views import (
    about,
    archive,
    daily,
    drills,
    editions,
    embed,
    feed,
    frame,
    images,
    linked,
    more,
    offline,
)

register_converter(GameConverter, "game")

_of_each_game = [
    path("", frame.game_home, name="game"),
    path("<day:day>/move/", daily.move),
    path("<day:day>/replay/", daily.replay),
    path("<day:day>/path/", offline.daily_path),
    path("<day:day>/board.png", images.board, {"kind": "png"}, name="png"),
    path("<day:day>/board.svg", images.board, {"kind": "svg"}, name="svg"),
    path("<day:day>/answer.png", images.board, {"kind": "png", "solved": True}),
    path("<day:day>/answer.svg", images.board, {"kind": "svg", "solved": True}),
    path("today/board.png", images.board, {"kind": "png"}),
    path("<day:day>/", daily.day, name="day"),
    path("today/", daily.today, name="today"),
    path("embed/", embed.embed, name="embed"),
    path("board/<str:code>/move/", linked.move),
    path("board/<str:code>/replay/", linked.replay),
    path("board/<str:code>/path/", offline.linked_path),
    path("board/<str:code>/", linked.board, name="board"),
    path("archive/", archive.archive, name="archive"),
    path("archive/<month:month>/", archive.archive, name="archive"),
    path("go/", archive.go_to_day, name="go"),
    path("random/", archive.random_day, name="random"),
    path("week/<day:monday>/", archive.week, name="week"),
    path("more/", more.more, name="more"),
    path("more/new/", more.new_board, name="new"),
    path("more/spare/<int:number>/", offline.spare, name="spare"),
    path("guide/", about.guide, name="guide"),
    path("drill/<slug:rule>/", drills.fresh, name="drills"),
    path("drill/<slug:rule>/<str:code>/", drills.page, name="drill"),
    path("drill/<slug:rule>/<str:code>/move/", drills.move),
    path("stats/", about.record),
]
_shared: list[URLPattern | URLResolver] = [
    path("<game:game>/", include(_of_each_game)),
    path("", frame.home, name="home"),
    path("today/", about.todays_set, name="set"),
    path("day/<day:day>/", editions.page, name="edition"),
    path("day/<day:day>.json", editions.data),
    path("day/today.json", editions.data),
    path("embed/", embed.embed, name="embed"),
    path("record/", about.record, name="record"),
    path("feed.xml", feed.feed, name="feed"),
    path("now/", frame.now, name="now"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("sw.js", offline.worker, name="worker"),
    path("offline/", offline.offer, name="offline"),
    path("offline/plan.json", offline.plan, name="plan"),
]

urlpatterns = [
    *(path("", daily.today, {"game": game}) for game in games() if game.has_front_page),
    *(path(f"{game}/", more.free_play, {"game": game}) for game in games() if game.deal),
    *(path("", include(game.urlconf)) for game in games() if game.urlconf),
    path("", include((_shared, "puzzles"))),
]
