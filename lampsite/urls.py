from django.contrib import admin
from django.urls import include, path

from lampsite.operations import discovery

urlpatterns = [
    path("", include("puzzles.urls")),
    path("switch/", include("lightsout.urls")),
    path("", include("tallies.urls")),
    path("sitemap.xml", discovery.sitemap, name="sitemap"),
    path("robots.txt", discovery.robots),
    path("admin/", admin.site.urls),
]
