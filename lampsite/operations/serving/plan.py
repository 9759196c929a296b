"""What `serve` has settled on, handed down to its processes in the environment."""

import json
import os
import sys
from typing import NamedTuple

from lampsite.operations.serving.address import Address

PARTS = {"web": "granian", "worker": "celery", "beat": "celery"}
_VARIABLE = "_LAMPSITE_PLAN"


class Plan(NamedTuple):
    parts: list[str]
    address: Address | None
    web_processes: int
    tls_files: list[str]  # the certificate and its key, or nothing
    greeting: str

    def hand_down(self) -> None:
        os.environ[_VARIABLE] = json.dumps(self)

    @classmethod
    def inherited(cls) -> "Plan":
        parts, address, *rest = json.loads(os.environ[_VARIABLE])
        return cls(parts, address and Address(*address), *rest)


def command_for(module: str, *title: str) -> list[str]:
    """Runs a module of this package. The title tells the processes apart in `ps`."""
    # -P keeps a folder named lampsite in the working directory from being imported.
    return [sys.executable, "-P", "-m", f"lampsite.operations.serving.{module}", *title]
