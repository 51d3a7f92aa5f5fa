"""Finds Chromium and starts it so that it can reach nothing but this machine."""

import os
import shutil

from support.meta_files import LOCAL_COPY

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
NO_NETWORK = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
)
# Meta's own config drops every hit of a browser that calls itself HeadlessChrome.
AS_A_VISITOR = (
    "--user-agent=Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/156.0.0.0 Safari/537.36"
)


def installed_chromium():
    """None leaves the choice to Playwright, which fails loudly if it has no browser either."""
    return os.environ.get("PIXELPLAN_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright, **options):
    flags = [*NO_NETWORK, "--no-proxy-server", *([AS_A_VISITOR] if LOCAL_COPY else [])]
    return playwright.chromium.launch(executable_path=installed_chromium(), args=flags, **options)
