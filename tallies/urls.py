from django.urls import path

from tallies import views

app_name = "tallies"
urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("tally/<str:name>/", views.event, name="event"),
    path("<game:game>/times/", views.todays_times, name="times"),
]
