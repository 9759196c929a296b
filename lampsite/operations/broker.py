"""The embedded broker: kombu's filesystem transport, made safe against a kill at any moment.

The stock transport writes messages and its routing table in place, so a reader can meet half a
file, and it passes messages through the system's temporary folder.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem, virtual
from kombu.utils import json


class Channel(filesystem.Channel):
    # With no fan-out, the routing table can stay in memory.
    supports_fanout = False
    get_table = virtual.Channel.get_table  # type: ignore[assignment]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.folder = Path(self.data_folder_in)
        self.folder.mkdir(parents=True, exist_ok=True)

    def _put(self, queue: str, payload: object, **options: Any) -> None:  # type: ignore[override]
        draft = self.folder / f"{time.time_ns()}_{uuid.uuid4()}"
        try:
            draft.write_text(json.dumps(payload))
            draft.rename(f"{draft}.{queue}.msg")
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in sorted(self.folder.glob(f"*.{queue}.msg")):
            # Whoever removes the file has the message. A power cut can leave an unreadable one.
            with suppress(FileNotFoundError, ValueError):
                content = message.read_bytes()
                message.unlink()
                return json.loads(content)
        raise Empty


class Transport(filesystem.Transport):
    Channel = Channel
