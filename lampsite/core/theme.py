"""A publisher's theme: the few files that LAMPSITE_THEME_DIR may hold."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import FileSystemFinder
from django.core.files.storage import FileSystemStorage
from django.template import Context, Template
from django.templatetags.static import static
from django.utils.safestring import SafeString

# Each part of the look: the theme's files for it, the preferred one first, and then a stock one.
PARTS = {
    "logo": (["logo.svg", "logo.png", "icon.svg", "icon.png"], "favicon.svg"),
    "icon": (["icon.svg", "icon.png"], "favicon.svg"),
    "touch_icon": (["icon.png"], "touch-icon.png"),
    "preview": (["preview.png"], "preview.png"),
    "styles": (["theme.css"], ""),
}
SLOTS = ("header.html", "footer.html", "about.html")
# Whatever else lies in the folder stays private.
SERVED = (".css", ".jpg", ".png", ".svg", ".webp", ".woff", ".woff2")
_PREFIX = "theme"


@cache
def files_in(folder: Path | None) -> frozenset[str]:
    return frozenset(file.name for file in folder.iterdir()) if folder else frozenset()


def has(name: str) -> bool:
    return name in files_in(settings.LAMPSITE_THEME_DIR)


def path_of(name: str) -> Path:
    return Path(f"{settings.LAMPSITE_THEME_DIR}/{name}")


def address_of(part: str) -> str:
    names, stock = PARTS[part]
    if chosen := next(filter(has, names), None):
        return static(f"{_PREFIX}/{chosen}")
    return stock and stock_picture(stock)


def stock_picture(name: str) -> str:
    """Under any other name, the site has a plain grid for its mark, with no words."""
    is_foreign = name == "preview.png" and settings.LAMPSITE_LANGUAGE != "en"  # Ours has English.
    is_ours = settings.LAMPSITE_NAME == "Lampsite" and not is_foreign
    return static(f"{'lampsite' if is_ours else 'unbranded'}/{name}")


def slot(name: str) -> SafeString:
    """The same on every page, and empty if the theme leaves it alone."""
    if not has(name):
        return SafeString()
    return _rendered(path_of(name), settings.LAMPSITE_NAME)


def png_size(file: Path) -> tuple[int, int]:
    """Zeros for any other kind of file."""
    header = file.read_bytes()[:24]
    if not header.startswith(b"\x89PNG"):
        return 0, 0
    return int.from_bytes(header[16:20]), int.from_bytes(header[20:24])


def template_in(file: Path) -> Template:
    return Template(file.read_text(encoding="utf-8-sig"))


@cache
def _rendered(file: Path, site_name: str) -> SafeString:
    return template_in(file).render(Context({"site_name": site_name}))


class Finder(FileSystemFinder):
    """Adds the theme's styles, pictures and fonts to the static files."""

    def __init__(self) -> None:
        super().__init__()
        if folder := settings.LAMPSITE_THEME_DIR:
            storage: Any = FileSystemStorage(folder)
            storage.prefix = _PREFIX
            self.locations.append((_PREFIX, str(folder)))
            self.storages[str(folder)] = storage

    def find_location(self, root: str, path: str, prefix: str | None = None) -> str | None:
        return super().find_location(root, path, prefix) if path.endswith(SERVED) else None

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[Any]:
        found = super().list([".*", *(ignore_patterns or ())])
        return ((name, storage) for name, storage in found if name.endswith(SERVED))
