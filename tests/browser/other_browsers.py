"""The installed Firefox and WebKit, for Selenium. Playwright drives only builds of its own."""

import os
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests import needs
from tests.services.processes import Process
from tests.services.site import PROJECT


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program(
        "firefox-esr", "firefox", install="apt-get install firefox-esr"
    )
    options.add_argument("-headless")
    geckodriver = needs.program(
        "geckodriver",
        install="micromamba create --prefix ./.ci/tools --channel conda-forge geckodriver",
        path=os.pathsep.join([os.environ["PATH"], str(PROJECT / ".ci/tools/bin")]),
    )
    service = webdriver.FirefoxService(geckodriver, log_output=str(folder / "geckodriver.log"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    program = needs.program("WebKitWebDriver", install="apt-get install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen(folder) as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen(folder):
    """Gives its DISPLAY. Xvfb picks a free number, and prints it once it is ready."""
    program = needs.program("Xvfb", install="apt-get install xvfb")
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with Process(command, folder / "xvfb.log") as screen:

        def number():
            return next(filter(str.isdecimal, screen.log().splitlines()), None)

        yield f":{screen.wait_until(number, 'the virtual screen is ready')}"
