"""Styles and scripts keep to what Safari 15.4 and Firefox 115 have. tsc holds scripts to ES2022."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOO_NEW = re.compile(
    r"light-dark\(|color-mix\(|:has\(|\dcq[whib]\b|@container|@scope|subgrid|\(scripting:"
    r"|^\s*&|checkVisibility|showPopover|AbortSignal\.timeout|\(\?<[=!]",
    re.MULTILINE,
)


def test_no_style_or_script_needs_a_newer_browser():
    apps = (ROOT / app for app in ("lampsite", "puzzles", "lightsout", "tallies"))
    files = [file for app in apps for file in app.rglob("*") if file.suffix in (".css", ".js")]
    for_players = [file for file in files if "desk" not in file.parts and file.stem != "report"]
    assert for_players
    assert {
        file: found for file in for_players if (found := TOO_NEW.findall(file.read_text()))
    } == {}
