"""Rules on `mirror`, which announces actions to Google's tools. Without it, `also_called` is free text."""

import re
from collections.abc import Iterator

from pixelplan.catalog.ga4 import ECOMMERCE_EVENTS
from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Event
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule
from pixelplan.rules.signals import shared_signal

# For web streams, from https://support.google.com/analytics/answer/13316687. It may not be complete.
_RESERVED_NAMES = re.compile(
    "ad_impression|app_remove|app_store_(?:refund|subscription_(?:cancel|renew))|click|error|file_download"
    "|first_(?:open|visit)|form_(?:start|submit)|in_app_purchase|page_view|scroll|session_start"
    "|user_engagement|video_(?:progress|start)|view_(?:complete|search_results)"
)
_RESERVED_PREFIX = re.compile("firebase_|ga_|google_|query_id")
_LONGEST_NAME = 40
# GA4 takes the letters of any alphabet, whose marks `\w` would miss.
_NOT_IN_A_NAME = re.compile(r"[^\w\u0300-\u1fff]+")
_OWN_KEYS = (
    *("event", "pixelplan_action", "send_to"),
    *("eventCallback", "eventTimeout", "event_callback", "event_timeout"),
)
_MIRROR = "mirror: datalayer\n"
_LEAD = "{GA4: generate_lead}"


def _mirrored(partial: PartialPlan, *needed: str) -> list[Event]:
    return [event for event in partial.live_events(*needed) if partial.plan.mirrors(event)]


def _mirrored_once_live(partial: PartialPlan) -> Iterator[Event]:
    return filter(partial.mirrors_once_live, partial.events())


@rule(
    "name-refused-by-ga4",
    "warning",
    "advice",
    N_("A name breaks Google's rules for GA4"),
    reason="This is Google's rule, not Meta's. GA4 takes names of up to 40 letters, digits and underscores "
    "that start with a letter, and reserves some names and prefixes. It is checked only with `mirror`.",
    bad=_MIRROR + example(also_called="{GA4: Quote request}"),
    good=_MIRROR + example(also_called="{GA4: quote_request}"),
)
def name_refused_by_ga4(partial: PartialPlan) -> Iterator[Problem]:
    for event in _mirrored_once_live(partial):
        name = event.ga4_name or ""
        reserved = "Google reserves this name in GA4" if _RESERVED_NAMES.fullmatch(name) else None
        if fault := reserved or _fault_in(name):
            better = (_NOT_IN_A_NAME.sub("_", text).strip("_").lower() for text in (name, event.key))
            usable = (text for text in better if not (_fault_in(text) or _RESERVED_NAMES.fullmatch(text)))
            fix = f"Write a name such as `{next(usable, 'generate_lead')}`, or remove it to announce nothing."
            yield Problem(f"{shown(name)} cannot be used: {fault}.", fix, event.key, ("also_called",), name)
        for name in event.params:
            if fault := _fault_in(name):
                message = f"The parameter {shown(name)} is announced too, but {fault}."
                yield Problem(message, "Give it another name.", event.key, ("params", name), name)


def _fault_in(name: str) -> str | None:
    if _NOT_IN_A_NAME.search(name) or not name[:1].isalpha():
        return "Google's GA4 takes only letters, digits and underscores, with a letter first"
    if len(name) > _LONGEST_NAME:
        return f"Google's GA4 takes names of at most {_LONGEST_NAME} characters"
    prefix = _RESERVED_PREFIX.match(name)
    return f"Google reserves the prefix `{prefix[0]}` in GA4" if prefix else None


@rule(
    "announced-twice",
    "warning",
    "advice",
    N_("Google's tools can count an action twice"),
    reason="If the site already reports an event under the GA4 name, the announcement is a second one. So it "
    "is if two actions on one signal share a GA4 name or a Google Ads conversion.",
    bad=_MIRROR + example(when="{datalayer: generate_lead}", source="Quote API", also_called=_LEAD),
    good=_MIRROR + example(when="{datalayer: form_sent}", source="Quote API", also_called=_LEAD),
)
def announced_twice(partial: PartialPlan) -> Iterator[Problem]:
    earlier: dict[str, list[Event]] = {}
    for event in _mirrored(partial, "when", "on_pages"):
        name = event.ga4_name or ""
        pushes = [each for each in event.when if each.name == "datalayer" and name in each.arguments]
        if pushes and name not in ECOMMERCE_EVENTS:  # Those have a warning of their own.
            message = f"The site pushes {shown(name)} itself, so a tag on that name would fire twice."
            if any(trigger.gtag for trigger in pushes):
                message = (
                    f"The site's gtag call already sends {shown(name)} to GA4, which would get it twice."
                )
            fix = f"Remove the GA4 name, or announce the action under another, such as `{name}_confirmed`."
            yield Problem(message, fix, event.key, ("also_called",), name)
        for key, counted_as in (("also_called", name), ("google_ads", event.google_ads)):
            if not counted_as:
                continue
            rivals = earlier.setdefault(counted_as, [])
            if other := next((other for other in rivals if shared_signal(other, event)), None):
                message = f"{shown(other.key)} announces {shown(counted_as)} on the same signal."
                fix = "Announce only one of them, or part them by `where` or `on_pages`."
                yield Problem(message, fix, event.key, (key,), counted_as, other.key)
            rivals.append(event)


@rule(
    "ecommerce-event-mirrored",
    "warning",
    "advice",
    N_("A shop event is announced to GA4 without its products"),
    reason="GA4 builds its product reports from the `items` of events such as `purchase` and `add_to_cart`, "
    "and an announcement has none. A shop that drops its own GA4 tag loses those reports, and one that keeps "
    "it counts twice.",
    bad=_MIRROR + example(also_called="{GA4: begin_checkout}"),
    good=_MIRROR + example(also_called=_LEAD),
)
def ecommerce_event_mirrored(partial: PartialPlan) -> Iterator[Problem]:
    for event in _mirrored(partial):
        if (name := event.ga4_name or "") in ECOMMERCE_EVENTS:
            tags = "GA4 and Google Ads tags" if event.google_ads else "GA4 tag"
            yield Problem(
                f"{shown(name)} is announced without `items`. In place of the shop's own event it empties "
                "GA4's product reports, and beside it the action counts twice.",
                f"Keep the shop's own {tags}, and leave this action out of the mirror: remove "
                f"{_google_keys(event)}. Accept this if the site sends GA4 no such event.",
                event.key,
                ("also_called",),
                name,
            )


def _google_keys(event: Event) -> str:
    return "its GA4 name and `google_ads`" if event.google_ads else "its GA4 name"


@rule(
    "blocked-stops-mirror",
    "warning",
    "advice",
    N_("An action that Meta has blocked is not announced to Google either"),
    reason="An action that is not live gets no code at all. Meta's block does not bind Google's tools, so "
    "their counts would stop unnoticed.",
    bad=_MIRROR + example(status="blocked", also_called=_LEAD),
    good=_MIRROR + example(send="nothing", also_called=_LEAD),
)
def blocked_stops_mirror(partial: PartialPlan) -> Iterator[Problem]:
    for event in _mirrored_once_live(partial):
        if event.status != "blocked":
            continue
        tools = "GA4 and Google Ads" if event.google_ads else "GA4"
        keep = "use `send: nothing` in place of `status`" if event.send.name else "remove `status`"
        fix = f"To keep Google, {keep}. To stop it too, remove {_google_keys(event)}."
        if partial.plan.sensitive:
            fix = (
                f"In a `sensitive` plan, what Meta blocks is seldom fit for Google: remove "
                f"{_google_keys(event)}. Only if the action reveals nothing, {keep}."
            )
        yield Problem(
            f"`status: blocked` also switches this action off for {tools}.", fix, event.key, ("status",)
        )


@rule(
    "parameter-clashes-with-mirror",
    "error",
    "format",
    "A parameter has a name that the announcement needs",
    reason="An announcement holds the action's parameters beside keys of its own, such as `event`, "
    "`pixelplan_action` and `send_to`, which steer Google's tags.",
    bad=_MIRROR + example(params="{event: Open day}", also_called=_LEAD),
    good=_MIRROR + example(params="{content_name: Open day}", also_called=_LEAD),
)
def parameter_clashes_with_mirror(partial: PartialPlan) -> Iterator[Problem]:
    for event in _mirrored_once_live(partial):
        for name in (name for name in event.params if name in _OWN_KEYS):
            message = f"`{name}` has a meaning of its own in what `mirror` announces."
            fix = f"Give the parameter another name, such as `our_{name}`."
            yield Problem(message, fix, event.key, ("params", name), name)


@rule(
    "thank-you-page-not-announced",
    "warning",
    "advice",
    N_("A thank-you page beside another trigger is not always announced to Google"),
    reason="Only something stored can tell the thank-you page that the page before has announced the action. "
    "Nothing is stored without a yes, or for an action that Meta does not get. Rather than count twice, an "
    "arrival from the site's own pages is then not announced.",
    bad=_MIRROR + example(when="[{wpforms: 31}, {thank_you_page: /thanks}]", also_called=_LEAD),
    good=_MIRROR + example(when="{thank_you_page: /thanks}", also_called=_LEAD),
)
def thank_you_page_not_announced(partial: PartialPlan) -> Iterator[Problem]:
    for event in _mirrored(partial, "send", "when"):
        names = {trigger.name for trigger in event.watched_triggers}
        if "thank_you_page" in names and len(names) > 1:
            who = "a visitor who has not said yes" if event.is_sent else "a visitor"
            yield Problem(
                f"This page announces nothing to Google when {who} arrives from the site's own pages.",
                "Keep one trigger. Accept this if the other one fires on every success.",
                event.key,
                ("when",),
                "thank_you_page",
            )
