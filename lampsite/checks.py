"""Django system checks, which `serve` and `check` both run."""

from typing import Any

from django.core import checks

from lampsite.operations import environment


def unknown_settings(**_: Any) -> list[checks.CheckMessage]:
    """Only a warning: Kubernetes, for one, sets names such as LAMPSITE_PORT by itself."""
    return [
        checks.Warning(
            f"{name} is not a setting, and is ignored.",
            hint=_hint(name),
            id="lampsite.W001",
        )
        for name in environment.unknown_names()
    ]


def _hint(name: str) -> str:
    meant = environment.likely_meant(name)
    return f"Did you mean {meant}?" if meant else "docs/operating.md lists the settings."
