"""rjsmin goes by regular expressions, so a real parser reads what it leaves."""

import json
import subprocess

import pytest
from rjsmin import jsmin

from lampsite.operations.staticfiles import Storage, collect_if_changed
from tests import needs

pytestmark = pytest.mark.slow

PARSE = """
for (const file of process.argv.slice(1))
  try { new vm.SourceTextModule(fs.readFileSync(file, "utf8")); }
  catch (fault) { console.log(`${file}: ${fault}`); }
"""


def syntax_errors(files):
    node = needs.program("node", install="apt-get install nodejs")
    command = [node, "--experimental-vm-modules", "--no-warnings", "--eval", PARSE, *files]
    return subprocess.check_output(command, text=True).splitlines()


def test_every_collected_script_parses(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(Storage, "compress_files", lambda *_: [])  # Brotli would take seconds.
    settings.STATIC_ROOT = tmp_path
    settings.STORAGES = {"staticfiles": {"BACKEND": "lampsite.operations.staticfiles.Storage"}}
    collect_if_changed()
    served = json.loads((tmp_path / "staticfiles.json").read_text())["paths"]
    assert "lamps/game.js" in served
    scripts = [tmp_path / name for name in served.values() if name.endswith(".js")]
    assert syntax_errors(scripts) == []


def test_a_script_that_minifying_breaks_is_noticed(tmp_path):
    source = "export const link = (host) => `${host ? `https://${host}` : ''}`;\n"
    (written := tmp_path / "written.js").write_text(source)
    (sent := tmp_path / "sent.js").write_text(jsmin(source))
    [error] = syntax_errors([written, sent])
    assert error.startswith(f"{sent}: SyntaxError")
