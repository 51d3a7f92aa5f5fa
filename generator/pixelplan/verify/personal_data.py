"""Finds where a hit holds personal data."""

import re
from collections.abc import Collection, Iterator, Sequence

from pixelplan.plan.addresses import host_matches
from pixelplan.plan.personal_data import (
    contact_in,
    decode_fully,
    is_private_pair,
    personal_if_typed_in,
    personal_name,
    personal_value,
    personal_value_sent,
    private_in_address,
)
from pixelplan.verify.address import Address
from pixelplan.verify.masking import MANY_DIGITS, masked
from pixelplan.verify.page_text import personal_in_page_text, texts_in
from pixelplan.verify.user_fields import UserField
from pixelplan.verify.visit import MetaRequest

OFF_THE_PAGE = "which Meta's library read off the page"

_PAIR = re.compile(r"(?<![^?&;#])([^?&;#=]+)=([^?&;#]*)")
_QUERY_OR_FRAGMENT = re.compile(r"\?([^#]*)|#([^?]*)")
_NAME_ENDING = re.compile(r"[_t]name\]?$", re.IGNORECASE)
_JSON_PAIR = re.compile(r'"([\w -]{1,40})":\s*"?([^",}\]\[{]*)')
_HARMLESS = re.compile(
    r"[a-z]{0,2}|\d|true|false|yes|off|null|undefined|_removed_|[0-9a-f]{64}", re.IGNORECASE
)
_TELLING_DETAILS = ("em", "ph", "fn", "ln", "db", "ct", "zp")
_CONTACT_FIELD = re.compile(r"mail|phone|tel|mobil|handy|^(em|ph)$")
_READ_OFF_THE_PAGE = re.compile(
    r"(pmd|ap|mft)(\[.*)?|ss|cd\[(button(Text|Features)|(form|page)Features|Meta|OpenGraph|Schema\.org|JSON-LD)\]"
)


def leaks(hit: MetaRequest, cleared: Collection[str], hosts: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields what was found and where, outside the parameters that are `cleared`.

    Hashes are how Meta asks for customer data, so they are no leak. `hosts` are the client's.
    """
    # A restricted pixel's page is known to us, and not to Meta.
    told = hit.field("dl") or hit.page.text
    places = {"the page's address": Address.of(told), "the referrer": hit.referrer}
    if hit.request.referer.text != told.partition("#")[0]:
        places["the Referer header"] = hit.request.referer
    for where, address in places.items():
        if what := _in_address(address):
            yield what, where
    for name, value in (hit.request.fields or {}).items():
        if _READ_OFF_THE_PAGE.fullmatch(name) and (what := _in_page_text(name, value, hosts)):
            yield what, f"the field {masked(name)}, {OFF_THE_PAGE}"
    for name, value in hit.params.items():
        if name in cleared or _READ_OFF_THE_PAGE.fullmatch(f"cd[{name}]"):
            continue
        if what := _in_parameter(name, value):
            yield what, f"the parameter {masked(name)}"
    # An id may look like any number.
    if what := contact_in(hit.event_id) or personal_value(decode_fully(hit.name)):
        yield what, "the event's id or name"
    for field in filter(is_unhashed_leak, hit.user_fields):
        yield "customer data that is not hashed", f"the field {masked(field.name)}"


def is_unhashed_leak(field: UserField) -> bool:
    """Says whether a field for advanced matching surely gives a person away."""
    if field.is_unhashed and field.key in _TELLING_DETAILS:
        return not _HARMLESS.fullmatch(field.value)
    return bool(contact_in(field.value))


def _in_page_text(name: str, value: str, hosts: Sequence[str]) -> str | None:
    for text in texts_in(value):
        link = Address.of(text if text.startswith(("http://", "https://")) else "")
        # A link to another site, such as a chat, may hold the business's own number.
        if host_matches(link.host, hosts) and (what := _in_address(link)):
            return what
        if what := personal_in_page_text(text, hosts, is_title=name == "pmd[title]"):
            return what
    return None


def _in_text(text: str) -> str | None:
    return personal_value_sent(decode_fully(text))


def _named(pairs: list[tuple[str, str]]) -> str | None:
    for name, value in pairs:
        if name.lower().startswith(("utm_", "fbclid")) or _HARMLESS.fullmatch(value.strip()):
            continue
        # A bare `name` or `zip` may be a product's or a branch's.
        telling = MANY_DIGITS.fullmatch(value.strip()) or bool(_NAME_ENDING.search(name))
        if personal_name(name) or private_in_address(name) or (telling and personal_if_typed_in(name)):
            return f"a value for {masked(name)}"
        if what := personal_value_sent(value):
            return what
    return None


def _in_address(address: Address) -> str | None:
    """Names the personal data in an address. A pair that the browser code would send is not at fault."""
    rest = f"{address.path}?{address.query}#{address.fragment}"
    pairs = [pair for part in _QUERY_OR_FRAGMENT.findall(rest) for pair in "".join(part).split("&")]
    suspect = "&".join([address.path, *filter(is_private_pair, pairs)])
    return contact_in(rest) or _named(_telling(_PAIR.findall(decode_fully(suspect))))


def _telling(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Leaves out a form's status, a shop's filter or a language: `email=sent`, `gender=men`, `ln=de-DE`."""
    names = {name.lower() for name, _value in pairs}

    def tells(name: str, value: str) -> bool:
        if _CONTACT_FIELD.search(name):
            return "@" in value or sum(map(str.isdigit, value)) >= 6
        if name in ("fn", "ln"):
            return value.istitle() or names >= {"fn", "ln"}
        return name not in ("gender", "geschlecht")

    return [(name, value) for name, value in pairs if tells(name.lower(), value)]


def _in_parameter(name: str, value: str) -> str | None:
    if value.startswith(("http://", "https://")):
        return _in_address(Address.of(value))
    if _named([(name, value)]):
        return _in_text(value) or "personal data"
    return _in_text(value) or _in_text(name) or _named(_JSON_PAIR.findall(value))
