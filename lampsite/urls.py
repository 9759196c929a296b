from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("puzzles.urls")),
    path("switch/", include("lightsout.urls")),
    path("", include("tallies.urls")),
    path("admin/", admin.site.urls),
]
