"""Static files: minified, hashed, compressed, and collected again whenever their sources change."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

from lampsite.operations.datafolder import locked

_RELATIVE_IMPORT = (
    r"""(?P<matched>(?P<keyword>\b(?:from|import)\s*\(?)["'](?P<url>\.\.?/[^"']+\.js)["'])"""
)
# Compressing files that no page loads would slow a start.
_UNUSED = [
    "django_htmx/ext/*",
    "django_htmx/*-4*",  # partials/htmx.html asks for htmx 2.
    "admin/*/vendor/select2/*",  # The admin has no autocomplete field.
    "django_htmx/htmx-2.js",  # Outside debugging, pages load the `.min.js` of these three.
    "admin/js/vendor/jquery/jquery.js",
    "admin/js/vendor/xregexp/xregexp.js",
]
_MINIFIERS = {".js": jsmin, ".css": cssmin}
# Others' files carry licences in comments, and no test of ours shows that they survive.
# The desk's styles have values that are one space, which rcssmin would drop.
_LEFT_AS_WRITTEN = ("admin/", "django_htmx/", "theme/", "desk/")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # A module's hash then covers all that it imports, so no cache can mix two releases.
    # Django's own option for this fails on the bare names that other packages' scripts import.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((_RELATIVE_IMPORT, '%(keyword)s"%(url)s"'),)),
    )
    # Each pass settles one level of imports.
    max_post_process_passes = 20

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        """Minify first, so that a name's hash is of what is sent."""
        for name, (source, path) in paths.items():
            minify = _MINIFIERS.get(Path(name).suffix)
            if minify and not dry_run and not name.startswith(_LEFT_AS_WRITTEN):
                Path(self.path(name)).write_bytes(minify(Path(source.path(path)).read_bytes()))
                paths[name] = self, name
        return super().post_process(paths, dry_run=dry_run, **options)

    def compress_files(self, paths: set[str]) -> Any:
        """Brotli is slow, and pages name only the hashed copies."""
        return super().compress_files(paths & set(self.hashed_files.values()))


def stamp() -> Path:
    """The file that says which sources were last collected."""
    return Path(settings.STATIC_ROOT) / ".sources"


def collect_if_changed() -> None:
    manifest = stamp().with_name(Storage.manifest_name)
    with locked("static"):
        sources = _fingerprint_sources()
        if not (manifest.exists() and stamp().exists() and stamp().read_text() == sources):
            # Files of earlier releases stay, for pages that are still open.
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
            stamp().write_text(sources)


def _fingerprint_sources() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
