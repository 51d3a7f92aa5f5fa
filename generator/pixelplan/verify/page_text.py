"""Finds personal data in what Meta's library reads off a page: its title, its markup and its buttons.

A business prints its own phone number, address and bank account there, so those are never certain.
"""

import json
import re
from collections.abc import Iterator, Sequence

from pixelplan.catalog.personal_data import UNMISTAKABLE_NUMBERS
from pixelplan.plan.personal_data import decode_fully, personal_value

_EMAIL = re.compile(r"(?<![\w.+@-])([\w.+-]{1,64})@((?:[\w-]{1,63}\.){1,8}\w{2,24})")
_DESK = re.compile(
    r"info|contact|kontakt|hello|hallo|office|buero|mail|post|sales|support|service|help|team|admin|press"
    r"|(en|in)quiries|bookings?|reception|praxis|kanzlei|jobs|careers|privacy|datenschutz|orders|shop"
)
_NEVER_A_BUSINESSES = {
    what: re.compile(UNMISTAKABLE_NUMBERS[what]) for what in ("a social security number", "a card number")
}
_BANK_ACCOUNT = re.compile(UNMISTAKABLE_NUMBERS["a bank account"])
_SHORTEST_NAME = 5


def texts_in(value: str) -> Iterator[str]:
    """Yields the value, or each text in it if it is JSON, whose escapes would hide an address."""
    try:
        waiting = [json.loads(value) if value.startswith(("{", "[")) else value]
    except (ValueError, RecursionError):
        waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, dict | list):
            waiting.extend(item.values() if isinstance(item, dict) else item)


def personal_in_page_text(text: str, hosts: Sequence[str], *, is_title: bool) -> str | None:
    """Names what in the text is a visitor's. `hosts` are the business's own."""
    text = decode_fully(text)
    for found in _EMAIL.finditer(text.lower()) if "@" in text else ():
        is_email = personal_value(found[0]) == "an email address"
        if is_email and not _is_the_businesses(found[1], found[2], hosts, is_title):
            return "an email address"
    text = _BANK_ACCOUNT.sub("", text)  # Its middle looks like a card number.
    return next((what for what, look in _NEVER_A_BUSINESSES.items() if look.search(text)), None)


def _is_the_businesses(mailbox: str, domain: str, hosts: Sequence[str], is_title: bool) -> bool:
    sites = [host.removeprefix("*.").removeprefix("www.") for host in hosts]
    at_home = any(f".{site}".endswith(f".{domain}") or domain.endswith(f".{site}") for site in sites)
    if is_title:  # Titles greet whoever is logged in, and a tester often has an address at the business.
        return at_home and bool(_DESK.fullmatch(mailbox))
    names = (_letters(site.partition(".")[0]) for site in sites)
    named = any(len(name) >= _SHORTEST_NAME and name in _letters(mailbox + domain) for name in names)
    return at_home or named or bool(_DESK.fullmatch(mailbox))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)
