"""Django's pages for accounts and axes' for failed logins, with the desk's safeguards."""

from collections.abc import Iterable
from typing import Any

from axes import admin as axes_admin
from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzles.admin.lookups import CheckedLookupsAdmin
from puzzles.editing.history import STAND_IN_ENDING


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(username__endswith=STAND_IN_ENDING)

    def get_deleted_objects(
        self, objs: Iterable[User], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list the account's history too, which is kept."""
        names = [f"{account}, whose changes stay in the history" for account in objs]
        return names, {"users": len(names)}, set(), []


def register() -> None:
    pages: dict[Any, Any] = {
        User: AccountAdmin,
        Group: GroupAdmin,
        AccessAttempt: axes_admin.AccessAttemptAdmin,
        AccessLog: axes_admin.AccessLogAdmin,
        AccessFailureLog: axes_admin.AccessFailureLogAdmin,
    }
    for model, page in pages.items():
        admin.site.unregister(model)
        admin.site.register(model, type(page.__name__, (CheckedLookupsAdmin, page), {}))
