"""Starts each engine under WebDriver, with the proxy as its only way out."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

from support import chromium
from support.projects import ROOT

_FIREFOX_OFFLINE = {
    "network.proxy.type": 1,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def start_chromium(port, home):
    options = _options(webdriver.ChromeOptions(), _program("chromium"))
    flags = ["--headless", f"--proxy-server=127.0.0.1:{port}", chromium.AS_A_VISITOR, *chromium.NO_NETWORK]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    options.arguments.extend(flags)
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"), env=_variables(home)))


def start_firefox(port, home):
    options = _options(webdriver.FirefoxOptions(), _program("firefox-esr"))
    options.add_argument("--headless")
    options.preferences.update(_FIREFOX_OFFLINE)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", port)
    driver = _program("geckodriver", ROOT / ".venv" / "geckodriver" / "bin")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=_variables(home)))


def start_webkit(port, home):
    browser = _program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.1"))
    options = _options(webdriver.WebKitGTKOptions(), browser)
    options.arguments.extend(
        ["--automation", f"--proxy=http://127.0.0.1:{port}", "--enable-dns-prefetching=false"]
    )
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=_variables(home))
    return webdriver.WebKitGTK(options, service)


ENGINES = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}


def _options(options, browser):
    options.binary_location = browser
    options.accept_insecure_certs = True
    # The drivers disagree on when a page has loaded, so the tests wait for that themselves.
    options.page_load_strategy = "none"
    return options


def _program(name, *folders):
    """Given no path, Selenium would download a program."""
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    assert found, f"{name} is missing. `make test-real` installs it."
    return found


def _variables(home):
    kept = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    return kept | {"HOME": str(home), "MOZ_CRASHREPORTER_DISABLE": "1", "NO_AT_BRIDGE": "1"}
