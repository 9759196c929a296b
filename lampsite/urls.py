from django.contrib import admin
from django.urls import include, path

from lampsite.core import catalogue
from lampsite.operations import discovery
from puzzles.admin import errors

handler400, handler403 = errors.bad_request, errors.permission_denied
handler404, handler500 = errors.page_not_found, errors.server_error

urlpatterns = [
    path("", include("puzzles.urls")),
    path("", include("tallies.urls")),
    path("sitemap.xml", discovery.sitemap, name="sitemap"),
    path("words/<slug:version>.js", catalogue.script, name="catalogue"),
    path("robots.txt", discovery.robots),
    path("playtest/", include("puzzles.admin.playtest")),
    path("admin/", admin.site.urls),
]
