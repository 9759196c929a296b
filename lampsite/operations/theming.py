"""Finds a theme's faults at start-up, before a player's page can."""

import difflib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.management import CommandError
from django.template import TemplateDoesNotExist, TemplateSyntaxError
from django.urls import NoReverseMatch

from lampsite.core import theme

_KNOWN = sorted({*theme.SLOTS, *(name for names, _ in theme.PARTS.values() for name in names)})
_LEAST_ICON_PIXELS = 192


def check_files(**_: Any) -> list[checks.CheckMessage]:
    names = sorted(theme.files_in(settings.LAMPSITE_THEME_DIR))
    faults = [f"{name} {fault}" for name in names if (fault := _fault_in(theme.path_of(name)))]
    if not set(names) & set(_KNOWN):
        faults.append(f"the folder holds none of {', '.join(_KNOWN)}.")
    return [
        *(checks.Error(f"LAMPSITE_THEME_DIR: {fault}", id="lampsite.E001") for fault in faults),
        *filter(None, map(_if_misnamed, names)),
    ]


def check_slots() -> None:
    """Once the static files are collected, since a slot may name them."""
    for name in theme.SLOTS:
        try:
            theme.slot(name)
        except (NoReverseMatch, TemplateDoesNotExist, ValueError) as error:
            raise CommandError(f"LAMPSITE_THEME_DIR: {name} cannot be shown. {error}") from error


def _fault_in(file: Path) -> str:
    try:
        if file.name in theme.SLOTS:
            theme.template_in(file)
        elif file.name == "theme.css":
            file.read_text(encoding="utf-8")
        elif file.name == "icon.png":
            width, height = theme.png_size(file)
            if not width == height >= _LEAST_ICON_PIXELS:
                return f"must be a square PNG of {_LEAST_ICON_PIXELS} pixels or more. 512 is best."
        elif file.name in _KNOWN:
            file.open("rb").close()
    except UnicodeDecodeError:
        return "is not UTF-8. Save it as that."
    except OSError as error:
        return f"cannot be read ({error.strerror})."
    except TemplateSyntaxError as error:
        return f"is not a valid template. {error}"
    return ""


def _if_misnamed(name: str) -> checks.Warning | None:
    meant = difflib.get_close_matches(name.lower(), _KNOWN, 1, 0.85)
    if name in _KNOWN or name.startswith(".") or not (meant or name.endswith(".html")):
        return None
    hint = f"Did you mean {meant[0]}?" if meant else f"The slots are {', '.join(theme.SLOTS)}."
    return checks.Warning(f"LAMPSITE_THEME_DIR: {name} replaces nothing.", hint, id="lampsite.W002")
