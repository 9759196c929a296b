"""The real site with one more view, a constant, to compare the others with.

This module is both the settings and the URLconf.
"""

from django.http import HttpResponse
from django.urls import include, path
from django.utils.functional import SimpleLazyObject

from lampsite.settings import *  # noqa: F403

ROOT_URLCONF = __name__
urlpatterns = SimpleLazyObject(
    lambda: [path("constant/", lambda _: HttpResponse("ok")), path("", include("lampsite.urls"))]
)
