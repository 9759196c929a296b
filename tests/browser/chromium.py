"""The installed Chromium, for Playwright."""

import os

from tests import needs

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]


def chromium_path():
    return needs.program(
        os.environ.get("CHROMIUM", "chromium-headless-shell"),  # It opens pages a third sooner.
        "chromium",
        "chromium-browser",
        "google-chrome",
        install="install Chromium (Debian: apt-get install chromium), or set CHROMIUM to its path",
    )


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET + FEWER_PROCESSES)
