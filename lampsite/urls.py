from django.contrib import admin
from django.urls import include, path

from lampsite.core import words
from lampsite.operations import discovery

urlpatterns = [
    path("", include("puzzles.urls")),
    path("", include("tallies.urls")),
    path("sitemap.xml", discovery.sitemap, name="sitemap"),
    path("words/<slug:version>.js", words.script, name="words"),
    path("robots.txt", discovery.robots),
    path("admin/", admin.site.urls),
]
