from django.urls import URLPattern

app_name = "lamps"
urlpatterns: list[URLPattern] = []
