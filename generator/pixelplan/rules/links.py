"""Tells which kind of link a trigger watches, also where a `click` selects the link itself."""

import re

from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.plan.event import Event, Trigger

_HREF = re.compile(r"""\[\s*href\s*[\^*~|]?=\s*["']?\s*([^"'\]\s]*)""")
_NOT = re.compile(r":not\([^()]*\)")
_ADDRESSES = {name: re.compile(kind.href) for name, kind in TRIGGERS.items() if kind.href}


def links_watched(trigger: Trigger) -> set[str]:
    """Names the link triggers that this one stands for: `phone_link` for a click on `a[href^=tel]`."""
    if trigger.name != "click":
        return {trigger.name} & _ADDRESSES.keys()
    addresses = _HREF.findall(_NOT.sub("", ",".join(trigger.arguments).lower()))
    return {name for name, start in _ADDRESSES.items() if any(map(start.match, addresses))}


def watches_phone_link(event: Event) -> bool:
    return any("phone_link" in links_watched(trigger) for trigger in event.when)
