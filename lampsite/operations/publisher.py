"""Readers for the settings that make the site a publisher's own. See docs/your-own-site.md."""

import difflib
import re
import unicodedata
import zoneinfo
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit

from django.utils.http import is_same_domain

from lampsite.operations import environment
from lampsite.operations.environment import BadSetting

_LONGEST_NAME = 60
# Control characters, bytes that were not UTF-8, and line breaks.
_NOT_IN_A_NAME = {"Cc", "Cs", "Zl", "Zp"}
# Files of the system's zone database that no browser knows.
_NOT_ZONES = {"localtime", "Factory"}
_HOST = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\]")
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*")


def name(setting: str, default: str) -> str:
    def parse(value: str) -> str:
        if len(value) > _LONGEST_NAME or _NOT_IN_A_NAME & set(map(unicodedata.category, value)):
            raise ValueError
        return value

    fix = f"one line of UTF-8 text, of at most {_LONGEST_NAME} characters"
    return environment.read(setting, default, parse, fix)


def time_zone(setting: str, default: str) -> str:
    if not (value := environment.text(setting)):
        return default
    zones = {zone.lower(): zone for zone in zoneinfo.available_timezones() - _NOT_ZONES}
    typed = value.lower().replace(" ", "_")
    if typed in zones:
        return zones[typed]
    of_city = [zone for zone in sorted(zones) if zone.endswith(f"/{typed}")]
    meant = of_city or difflib.get_close_matches(typed, zones, 1, 0.8) or ["europe/berlin"]
    example = zones.get(meant[0], default)
    raise BadSetting(f"{setting} is {value!r}. Set it to an IANA time zone, such as {example}.")


def week(setting: str, levels: Sequence[str]) -> list[str]:
    def parse(value: str) -> list[str]:
        named = value.lower().replace(",", " ").split()
        if len(named) != 7 or not set(named) <= set(levels):
            raise ValueError
        return named

    fix = f"seven levels from Monday, with commas between them, each one of {', '.join(levels)}"
    return environment.read(setting, [], parse, fix)


def address(setting: str, allowed_hosts: list[str], *, https_only: bool) -> tuple[str, str]:
    """The origin and the path, as ("https://example.org", "/spiele"). Either may be empty."""

    def parse(value: str) -> tuple[str, str]:
        parts = urlsplit(value)
        path = unquote(parts.path).removesuffix("/")
        if "*" in value or not _PATH.fullmatch(path):
            raise ValueError
        return _origin(parts), path

    fix = "an address such as https://example.org/ or https://example.org/puzzles/"
    origin, path = environment.read(setting, ("", ""), parse, fix)
    host = re.sub(r":\d+$", "", urlsplit(origin).netloc)
    if host and not any(one == "*" or is_same_domain(host, one) for one in allowed_hosts):
        raise BadSetting(f"{setting} is on {host}. Add that to LAMPSITE_ALLOWED_HOSTS.")
    if https_only and origin.startswith("http:"):
        raise BadSetting(f"{setting} begins with http://, but LAMPSITE_HTTPS is on. Use https://.")
    return origin, path


def origins(setting: str) -> list[str]:
    def parse(value: str) -> list[str]:
        sites = [urlsplit(word) for word in value.replace(",", " ").split()]
        # A Content-Security-Policy has no way to name an IPv6 address.
        if not sites or "[" in value or any(site.path not in ("", "/") for site in sites):
            raise ValueError
        return list(dict.fromkeys(map(_origin, sites)))

    fix = "origins with no path, such as https://example.org,https://*.example.org"
    return environment.read(setting, [], parse, fix)


def _origin(parts: SplitResult) -> str:
    """As a browser spells it."""
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    host = (parts.hostname or "").encode("idna").decode()
    host = f"[{host}]" if ":" in host else host
    has_more = "@" in parts.netloc or parts.query or parts.fragment
    if not usual_port or has_more or not _HOST.fullmatch(host):
        raise ValueError
    port = "" if parts.port in (None, usual_port) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def theme_folder(setting: str, data_folder: Path) -> Path | None:
    def parse(value: str) -> Path | None:
        folder = Path(value).expanduser().resolve()
        if not any(folder.iterdir()) or data_folder.resolve().is_relative_to(folder):
            raise ValueError
        return folder

    fix = "a readable folder that holds the theme's files, and not the data folder"
    return environment.read(setting, None, parse, fix)
