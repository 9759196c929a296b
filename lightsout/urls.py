from django.urls import URLPattern

app_name = "switch"
urlpatterns: list[URLPattern] = []
