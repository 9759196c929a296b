"""The editors' desk: Django admin's pages for the schedule. The rules are in puzzles.editing."""

from django.conf import settings
from django.contrib import admin

from puzzles.admin import accounts
from puzzles.admin.daily import DailyBoardAdmin
from puzzles.models import DailyBoard

admin.site.site_header = admin.site.site_title = f"{settings.LAMPSITE_NAME} desk"
admin.site.site_url = f"{settings.SITE_PATH}/"
admin.site.index_title = "The editors’ desk"
admin.site.enable_nav_sidebar = False
admin.site.register(DailyBoard, DailyBoardAdmin)
accounts.register()
