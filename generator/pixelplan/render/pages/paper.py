"""Says on the Sign-off page what the code watches for, to a reader who knows no CSS."""

import re

from pixelplan.catalog.wording import N_
from pixelplan.plan.addresses import readable_host
from pixelplan.plan.event import Event, Trigger
from pixelplan.render.i18n.language import Language
from pixelplan.render.signals import signal_of

_LINK = re.compile(r"""a\[href(?P<test>[$^*]?)=(?P<quote>["']?)(?P<address>[^"'\]]+)(?P=quote)\]""")
_LINKS = {
    "": N_("a link to %(address)s"),
    "^": N_("a link whose address starts with %(address)s"),
    "$": N_("a link whose address ends in %(address)s"),
    "*": N_("a link whose address holds %(address)s"),
}


def noticed_when(event: Event, language: Language) -> list[str]:
    """Writes one line for each trigger, with everything that an approval records of it."""
    return [_line(trigger, event, language) for trigger in event.when]


def _line(trigger: Trigger, event: Event, language: Language) -> str:
    _ = language.gettext
    if trigger.kind.group == "intent" and trigger.kind.argument == "selector":
        elements = tuple(_element(selector, language) for selector in trigger.arguments)
        trigger = trigger.model_copy(update={"arguments": elements})
    line = signal_of(trigger, event, language)
    if not trigger.origin or trigger.name == "frame_message":  # Its signal names the origin.
        return line
    hosts = language.listing(map(readable_host, trigger.origin), "or")
    return f"{line} ({_('served from %(hosts)s', hosts=hosts)})"


def _element(selector: str, language: Language) -> str:
    _ = language.gettext
    if link := _LINK.fullmatch(selector):
        return _(_LINKS[link["test"]], address=link["address"])
    return _("the part of the page that its code calls %(selector)s", selector=selector)
