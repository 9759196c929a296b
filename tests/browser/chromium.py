"""The installed Chromium, for Playwright."""

import os

from tests import needs

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]


def launch_chromium(playwright):
    chromium = needs.program(
        os.environ.get("CHROMIUM", "chromium-headless-shell"),  # It opens pages a third sooner.
        "chromium",
        "chromium-browser",
        "google-chrome",
        install="install Chromium (Debian: apt-get install chromium), or set CHROMIUM to its path",
    )
    return playwright.chromium.launch(executable_path=chromium, args=QUIET + FEWER_PROCESSES)
