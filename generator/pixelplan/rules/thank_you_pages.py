"""Rules on thank-you pages that would count too seldom or too often."""

import re
from collections.abc import Iterator

from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.plan.addresses import path_matches, readable_host
from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.fields import Texts
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_WITH_A_TRIGGER = "|".join(re.escape(kind.label) for kind in TRIGGERS.values() if kind.group == "booking")
_BOOKING_TOOL = re.compile(
    rf"\b(?:{_WITH_A_TRIGGER}|acuity|savvycal|tidycal|youcanbook|simplybook|setmore|oncehub"
    r"|scheduleonce|chili ?piper|etermin|terminland|meetergo|bookly"
    r"|booking|scheduling|scheduler|terminbuchung)",
    re.IGNORECASE,
)
# Under a country's ending, these are no one's domain: co.uk, com.au.
_DOMAIN = re.compile(r"[^.]+\.(?:(?:ac|co|com|edu|gov|ltd|me|ne|net|or|org|plc)\.[a-z]{2}|[^.]+)$")

_BOOKED = example("booked", when="{thank_you_page: /booked}", source="Calendly")
_TWO_DOMAINS = "hosts: [example.com, example-offers.com]\n"


@rule(
    "booking-page-withheld",
    "warning",
    "advice",
    N_("Bookings are lost if the thank-you page's address holds an email address"),
    reason="Booking tools such as Calendly can add the invitee's email address to the address of the page "
    "that they redirect to. Under `personal_data_in_url: withhold`, the default, that page then "
    "sends nothing.",
    bad=_BOOKED,
    good="personal_data_in_url: strip\n" + _BOOKED,
)
def booking_page_withheld(partial: PartialPlan) -> Iterator[Problem]:
    if partial.plan.personal_data_in_url != "withhold" or not partial.knows("personal_data_in_url"):
        return
    for event in partial.live_events("send", "when"):
        if event.in_browser and event.has_trigger("thank_you_page") and _is_booking(event):
            yield Problem(
                "If the booking tool puts the person's email address in this page's address, "
                "no booking is counted there.",
                "Add `personal_data_in_url: strip` at the top of the plan.",
                event.key,
                ("when",),
                "thank_you_page",
            )


def _is_booking(event: Event) -> bool:
    return (
        event.send.name == "Schedule"
        or any(trigger.kind.group == "booking" for trigger in event.when)
        or bool(_BOOKING_TOOL.search(event.source or ""))
    )


@rule(
    "counted-twice-across-domains",
    "warning",
    "advice",
    N_("An action can count twice if its thank-you page is on another domain"),
    reason="A cookie tells the thank-you page that the action was just counted. It reaches subdomains, but "
    "no other domain. Accept this if each domain has its own thank-you page.",
    bad=_TWO_DOMAINS + example(when="[{wpforms: 31}, {thank_you_page: /thanks}]"),
    good=_TWO_DOMAINS + example(when="{thank_you_page: /thanks}"),
)
def counted_twice_across_domains(partial: PartialPlan) -> Iterator[Problem]:
    domains = list(dict.fromkeys(readable_host(_domain_of(host)) for host in partial.plan.hosts))
    if len(domains) < 2:
        return
    for event in partial.live_events("send", "when", "server"):
        pages = [trigger for trigger in event.browser_triggers if trigger.name == "thank_you_page"]
        page_knows_id = event.server and event.server.from_query
        reachable = any(_counts_from_other_domain(page, partial.plan.hosts) for page in pages)
        if reachable and len(pages) < len(event.browser_triggers) and not page_knows_id:
            yield Problem(
                f"An action on {domains[0]} whose thank-you page is on {domains[1]} would count on both.",
                "Keep one trigger, or give both the same event id: "
                "`server: {event_id: where it comes from, from_query: its name in the address}`.",
                event.key,
                ("when",),
                "thank_you_page",
            )


def _counts_from_other_domain(page: Trigger, hosts: Texts) -> bool:
    """Tells whether `coming_from` admits a visitor from another of the hosts, who brings no path along."""
    return not page.coming_from or any(
        path_matches("/", [referrer.pattern])
        if referrer.kind == "path"
        else _domain_of(referrer.pattern) in map(_domain_of, hosts)
        for referrer in page.coming_from
    )


def _domain_of(host: str) -> str:
    """Gives the part of a host that someone registered. A site builder's customers share one."""
    found = _DOMAIN.search(host)
    return found[0] if found else host
