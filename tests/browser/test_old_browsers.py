"""Styles and scripts keep to what Safari 15.4 and Firefox 115 have. tsc holds scripts to ES2022."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
GUARDED = re.compile(r"/\*.*?\*/|^@supports .*?^}", re.MULTILINE | re.DOTALL)
TOO_NEW = re.compile(
    r"light-dark\(|color-mix\(|:has\(|\dcq[whib]\b|@container|@scope|subgrid|\(scripting:"
    r"|^\s*&|checkVisibility|showPopover|AbortSignal\.timeout|\(\?<[=!]",
    re.MULTILINE,
)


def test_no_style_or_script_needs_a_newer_browser():
    apps = (ROOT / app for app in ("lampsite", "puzzles", "lightsout", "tallies"))
    files = [file for app in apps for file in app.rglob("*") if file.suffix in (".css", ".js")]
    for_players = [file for file in files if "desk" not in file.parts and file.stem != "report"]
    texts = {file: GUARDED.sub("", file.read_text()) for file in for_players}
    assert texts
    assert {file: found for file, text in texts.items() if (found := TOO_NEW.findall(text))} == {}
