"""Recognises requests that would count the audit's visits in somebody's reports. Meta's are in verify/."""

import re

from pixelplan.verify.address import Address

_DOMAINS = (
    "google-analytics.com", "analytics.google.com", "doubleclick.net", "googleadservices.com",
    "googlesyndication.com", "adservice.google.com", "merchant-center-analytics.goog",
    # A thank-you page is a conversion for these networks too.
    "bat.bing.com", "bat.bing.net", "clarity.ms", "analytics.tiktok.com", "ads.linkedin.com",
    "ct.pinterest.com", "tr.snapchat.com", "tr6.snapchat.com", "alb.reddit.com", "analytics.twitter.com",
)  # fmt: skip
_GOOGLE = re.compile(r"(.+\.)?google\.(com?\.)?[a-z]+")
_GOOGLE_HIT = re.compile(r"/(pagead|ccm|rmkt|ads|measurement)/")
_TAG_SCRIPT = re.compile(r"/(gtm\.js|gtm/js|gtag/|static/)")
# A tagging server on the site's own host takes Google's hits, or passes Meta's on, under a path of its own.
_RELAY_PATH = re.compile(r"/(g|j|r|mp|ccm)/collect$|/pagead/|/pys-facebook/v\d/event")
_RELAY_FIELDS = re.compile(
    r"(^|&)(tid=(G|AW|UA|DC)-|action=pys_api_event)|(?=(^|.*&)id=\d{15})(?=(^|.*&)ev=)|^v=2&event(_name)?="
)


def is_tracking(address: Address, body: str) -> bool:
    if address.is_under("googletagmanager.com"):
        # A container must load, since it may hold the block or a second base code.
        return not _TAG_SCRIPT.match(address.path)
    if _GOOGLE.fullmatch(address.host) and _GOOGLE_HIT.match(address.path):
        return True
    if address.is_under(*_DOMAINS) or _RELAY_PATH.search(address.path):
        return True
    return any(_RELAY_FIELDS.search(fields[:500]) for fields in (address.query, body))
