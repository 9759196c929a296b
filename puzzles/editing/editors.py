"""The Editors group, which every migration brings up to date."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

GROUP = "Editors"
RIGHTS = {
    "puzzles": ["view_dailyboard", "add_dailyboard", "change_dailyboard"],
    "tallies": ["view_tally"],
}


def make_editors_group(using: str, apps: Apps = installed_apps, **_: Any) -> None:
    try:
        groups = apps.get_model("auth", "Group").objects.using(using)
        permissions = apps.get_model("auth", "Permission").objects.using(using)
    except LookupError:  # Only some apps are migrated so far.
        return
    group, _created = groups.get_or_create(name=GROUP)
    for label, names in RIGHTS.items():
        # Django makes each app's permissions in turn, and may not have reached this one yet.
        create_permissions(installed_apps.get_app_config(label), 0, using=using, apps=apps)
        rights = permissions.filter(content_type__app_label=label, codename__in=names)
        group.permissions.add(*rights)
