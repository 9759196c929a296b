"""`make catalogues`, and the steps of it that the tests repeat on a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "lampsite" / "locale"
SOURCES = ("lampsite", "puzzles", "lightsout", "tallies", "templates")
EXTENSIONS = {"django": "py,html,txt,svg,xml", "djangojs": "js"}


def catalogues():
    return sorted(LOCALE.glob("*/LC_MESSAGES/*.po"))


@contextmanager
def marked_text():
    """A folder with a .pot file for each domain, of all that the source marks now."""
    with tempfile.TemporaryDirectory() as scratch:
        # makemessages writes among the sources, and would file Lampsite's own folder's text apart.
        copy, leave = Path(scratch), shutil.ignore_patterns("locale", "__pycache__")
        for source in SOURCES:
            shutil.copytree(ROOT / source, copy / source, ignore=leave)
        (copy / "locale").mkdir()
        for domain, extensions in EXTENSIONS.items():
            options = ["--domain", domain, "--extension", extensions, "--add-location", "file"]
            command = [sys.executable, "-P", "-m", "django", "makemessages", "--all", "--keep-pot"]
            subprocess.run([*command, *options], cwd=copy, env=_no_site(), check=True)
        yield copy / "locale"


def _no_site():
    return {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}


def untranslated(catalogue, marked):
    """gettext's report of the messages that are missing, empty or fuzzy."""
    template = marked / f"{catalogue.stem}.pot"
    compared = subprocess.run(["msgcmp", "-N", catalogue, template], capture_output=True, text=True)
    return compared.stderr if compared.returncode else ""


def compiled(catalogue):
    return subprocess.check_output(["msgfmt", "--check-format", "--no-hash", "-o-", catalogue])


def _start(locale, marked):
    folder = LOCALE / locale / "LC_MESSAGES"
    folder.mkdir(parents=True)
    for domain in EXTENSIONS:
        files = ["-i", marked / f"{domain}.pot", "-o", folder / f"{domain}.po"]
        subprocess.run(["msginit", "--no-translator", f"-l{locale}.UTF-8", *files], check=True)


def _refresh(catalogue, marked):
    files = [catalogue, marked / f"{catalogue.stem}.pot"]
    merged = subprocess.check_output(["msgmerge", "--quiet", "--previous", *files])
    # The date would change every catalogue on every run.
    merged = re.sub(rb'"POT-Creation-Date: .*\n', b"", merged)
    tidy = ["msgattrib", "--no-obsolete", "--no-wrap", "-o", catalogue]
    subprocess.run(tidy, input=merged, check=True)
    catalogue.with_suffix(".mo").write_bytes(compiled(catalogue))


def main(new_locales):
    if not shutil.which("msgfmt"):
        sys.exit("Refreshing the catalogues needs gettext: apt install gettext")
    with marked_text() as marked:
        for locale in new_locales:
            _start(locale, marked)
        for catalogue in catalogues():
            _refresh(catalogue, marked)
        sys.exit("".join(untranslated(catalogue, marked) for catalogue in catalogues()) or None)


if __name__ == "__main__":
    main(sys.argv[1:])
