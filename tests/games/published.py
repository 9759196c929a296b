"""Other people's boards, which are no part of the project: a variable names each game's file."""

import json
import os
from pathlib import Path


def rows_named_by(variable):
    if not (path := os.environ.get(variable)):
        return []
    rows = [json.loads(line) for line in Path(path).read_bytes().splitlines()]
    assert rows, f"{path} holds no boards"
    return rows
