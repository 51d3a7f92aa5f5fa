"""What answers for Meta's library and config: the stand-ins, or the copy that PIXELPLAN_META_FROM names."""

import os
import re
from functools import cache
from pathlib import Path

LIBRARY = "https://connect.facebook.net/en_US/fbevents.js"
CONFIGS = "https://connect.facebook.net/signals/config/"
LOCAL_COPY = os.environ.get("PIXELPLAN_META_FROM")
"""A folder that holds Meta's own fbevents.js and one pixel's config.js."""

_STANDINS = Path(__file__).parent / "meta"


def library_file():
    return Path(LOCAL_COPY, "fbevents.js") if LOCAL_COPY else _STANDINS / "fbevents-standin.js"


def config_for(address):
    """A saved config names its pixel throughout, so it is rewritten for the one that was asked for."""
    config = _config()
    if not LOCAL_COPY:
        return config
    saved = re.search(r'registerPlugin\("(\d+)"', config)[1]
    return config.replace(saved, re.match(r"\d+", address.removeprefix(CONFIGS))[0])


@cache
def gateway_hosts():
    """Where the local copy's config sends a second copy of each hit."""
    return set(re.findall(r'"(?:endpoint|fallbackDomain)":"https:\\?/\\?/([\w.-]+)', _config()))


@cache
def _config():
    file = Path(LOCAL_COPY, "config.js") if LOCAL_COPY else _STANDINS / "fbevents-config-standin.js"
    return file.read_text("utf-8")
