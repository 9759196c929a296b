"""What `serve` has settled on, in a form that passes from one process to the next."""

import json
import sys
from typing import NamedTuple

from lampsite.serving.address import Address

PARTS = ("web", "worker", "beat")


class Plan(NamedTuple):
    parts: list[str]
    address: Address | None
    web_processes: int
    tls_files: list[str]  # the certificate and its key, or nothing
    greeting: str

    def command(self, module: str, *arguments: str) -> list[str]:
        # -P keeps a folder named lampsite in the working directory from being imported.
        python = [sys.executable, "-P", "-m", f"lampsite.serving.{module}"]
        return [*python, *arguments, json.dumps(self)]

    @classmethod
    def from_command_line(cls) -> "Plan":
        parts, address, *rest = json.loads(sys.argv[-1])
        return cls(parts, address and Address(*address), *rest)
