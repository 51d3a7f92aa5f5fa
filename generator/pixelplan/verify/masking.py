"""Masks what a report quotes from a recording, so that it repeats no personal data."""

import re

from pixelplan.plan.addresses import readable_host
from pixelplan.plan.personal_data import decode_fully
from pixelplan.verify.address import Address
from pixelplan.verify.visit import MetaRequest

_AT_SIGN = re.compile(r"[^\s/]*@[^\s/]*")
MANY_DIGITS = re.compile(r"\+?\d(?:[ ().+/-]{0,2}\d){6,}")
# A person's name looks like any other word, so it is known only by its place or its capital letter.
_NAME_IN_PATH = re.compile(
    r"(?P<before>/(?i:users?|u|profile?s?|people|authors?|welcome|hello|thanks|thank-you|danke|\w*[-_]?name)/"
    r"|(?<=[^/])/(?=[A-ZÀ-Þ]))[^/]+"
)
_LONGEST = 120


def masked(text: str) -> str:
    """Makes a text safe to print: no email address, no long number, nothing that steers a terminal."""
    text = MANY_DIGITS.sub("***", _AT_SIGN.sub("***@***", decode_fully(text)[:1000]))
    text = "".join(char if char.isprintable() else "?" for char in text[: _LONGEST + 1])
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def masked_page(page: Address) -> str | None:
    """Names a page without its query and fragment, since anything can be in them."""
    if not page.host:
        return None
    host = page.host if re.fullmatch(r"[\d.]+", page.host) else masked(readable_host(page.host))
    path = re.sub(r"=[^/]*", "=***", decode_fully(page.path)[:1000])
    path = _NAME_IN_PATH.sub(r"\g<before>***", path)
    return host + masked(path) + ("?***" if page.query else "")


def masked_pixel(pixel: str) -> str:
    return pixel if re.fullmatch(r"[0-9]{15,17}", pixel) else masked(pixel) or "(none)"


def masked_request(request: MetaRequest) -> str:
    """Names a request by its event, or else by its address."""
    if request.request.to_gateway:
        return f"a gateway's copy of a {masked(request.name)} hit"
    if request.name:
        return f"a {masked(request.name)} hit"
    return masked(request.address.host + request.address.path)
