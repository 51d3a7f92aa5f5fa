"""Rules on what a trigger can supply."""

from collections.abc import Iterator

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Event, Param, Trigger
from pixelplan.rules.conditions import conditions_of
from pixelplan.rules.data_paths import paths_read
from pixelplan.rules.links import links_watched
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_CARRIERS = "`code`, `datalayer`, `dom_event` or `frame_message`"
_CONTACT_LINKS = {"phone_link", "sms_link", "email_link"}
_THANKS = "{thank_you_page: /thanks}"


@rule(
    "no-shared-id",
    "error",
    "meta",
    "Browser and server have no id in common",
    reason="Meta counts a browser event and a server event once only if they carry the same name and id.",
    bad=example(when=_THANKS, server="{event_id: The request's number}"),
    good=example(when=_THANKS, server="{event_id: The request's number, from_query: request}"),
)
def no_shared_id(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.live_events("server", "when"):
        if not event.shares_id:
            continue
        if event.server is None:
            message = "Both the browser and a server send this, and nothing says which id they share."
            fix = "Add `server: {event_id: where the id comes from}`, or send it one way only."
            yield Problem(message, fix, event.key, ("when",))
        elif not event.server.from_query:
            for trigger in event.browser_triggers:
                if not trigger.kind.carries_data and not trigger.kind.id_recipe:
                    message = (
                        f"`{trigger.name}` supplies no id that the server knows, so this would count twice."
                    )
                    fix = f"Use {_CARRIERS}, read the id with `from_query`, or send it one way only."
                    if event.server.path:
                        message += " `from` reads only a signal's data."
                    yield Problem(message, fix, event.key, ("when",), trigger.name)


@rule(
    "trigger-cannot-supply",
    "error",
    "format",
    "A trigger is asked for data that it does not have",
    reason="Only the site's own code hands over values at run time. Any other browser trigger can read them "
    "from the address or the page, only a click has a link, and a server has neither address nor page.",
    bad=example(params="{service: {one_of: [repair, install]}}"),
    good=example(params="{service: {one_of: [repair, install], from_query: service}}"),
)
def trigger_cannot_supply(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.live_events("when", "server"):
        triggers = partial.wired_triggers(event)
        if not event.is_sent and not triggers:
            continue
        for at, param in _asked_at_run_time(event).items():
            if param.from_query:
                if not triggers:
                    message = "`from_query` reads the page's address, and this action has no browser trigger."
                    fix = "Remove `from_query`." if len(at) > 1 else "Write `value: dynamic`."
                    yield Problem(message, fix, event.key, at)
            elif at == ("params", "event") and event.has_trigger("datalayer") and _is_flat(param):
                message = "In a data layer push, `event` holds the push's own name."
                yield Problem(message, "Give the parameter another name.", event.key, at, "event")
            elif unable := _unable(event, triggers, param):
                message = f"`{unable}` cannot supply {shown(at[-1])} at run time."
                yield Problem(message, _other_sources(at, param, triggers), event.key, at)


def _asked_at_run_time(event: Event) -> dict[tuple[str, ...], Param]:
    asked: dict[tuple[str, ...], Param] = {
        ("params", name): param for name, param in event.params.items() if not param.fixed
    }
    if event.value and event.value.amount is None:
        asked[("value",)] = Param(type="number", from_query=event.value.from_query)
    if event.estimate and event.estimate.path:
        asked[("estimate",)] = Param(type="number")
    if event.server and event.server.from_query:
        asked["server", "from_query"] = Param(from_query=event.server.from_query)
    return asked


def _is_flat(param: Param) -> bool:
    return not (param.path or param.from_page)


def _supplies(trigger: Trigger, param: Param) -> bool:
    if param.from_page:
        return param.from_page == "path" or trigger.kind.is_click
    return trigger.kind.carries_data


def _unable(event: Event, triggers: tuple[Trigger, ...], param: Param) -> str | None:
    """Names a trigger that would send the event without the value."""
    if not triggers:
        return None if event.by_server or event.has_trigger("sent_by") else event.when[0].name
    unable = [trigger.name for trigger in triggers if not _supplies(trigger, param)]
    someone_can = (event.by_server and _is_flat(param)) or len(unable) < len(triggers)
    return unable[0] if unable and not (param.optional and someone_can) else None


def _other_sources(at: tuple[str, ...], param: Param, triggers: tuple[Trigger, ...]) -> str:
    if at == ("estimate",):
        return f"Give the estimate a fixed `value`, or use {_CARRIERS}."
    if at[0] == "params" and any(_supplies(trigger, param) for trigger in triggers):
        return "Add `optional: true`, since another trigger does supply it, or give a fixed value."
    if param.from_page and triggers:
        return f"Only a click has a `{param.from_page}`. Write `from_page: path`, or give a fixed value."
    readers = "`from_query` or `from_page`" if at[0] == "params" and param.type == "text" else "`from_query`"
    return f"Give a fixed value, read it with {readers}, or use {_CARRIERS}."


@rule(
    "path-starts-outside-data",
    "warning",
    "advice",
    N_("A path into the site's data starts one step too early"),
    reason="A path starts inside a browser event's `detail`, and inside the data of a `gtag` call, which Tag "
    "Manager calls `eventModel`.",
    bad=example(when="{dom_event: {id: sent, where: {detail.form: quote}}}", source="Quote API"),
    good=example(when="{dom_event: {id: sent, where: {form: quote}}}", source="Quote API"),
)
def path_starts_outside_data(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("when"):
        carriers = [trigger for trigger in event.when if trigger.kind.carries_data]
        details = event.match.details.items() if event.match else ()
        read = [*paths_read(event), *((("match", name), each.path) for name, each in details if each.path)]
        tested = [(("when",), condition.path, [trigger]) for trigger, condition in conditions_of(event)]
        for at, path, triggers in (*tested, *((at, path, carriers) for at, path in read)):
            first, _, rest = path.partition(".")
            if rest and {_name_of_data(trigger) for trigger in triggers} == {first}:
                message = f"A path starts inside `{first}`, so {shown(path)} would find nothing."
                yield Problem(message, f"Write {shown(rest)}.", event.key, at, path)


def _name_of_data(trigger: Trigger) -> str | None:
    if trigger.gtag:
        return "eventModel"
    return "detail" if trigger.name == "dom_event" else None


@rule(
    "link-address-left-out",
    "warning",
    "advice",
    N_("The address of a phone or email link is not sent"),
    reason="The browser code leaves out any text that looks like a phone number or an email address. It "
    "cannot tell the business's own from a visitor's.",
    bad=example(send="Contact", when="phone_link", params="{link: {from_page: link_url}}"),
    good=example(send="Contact", when="phone_link", params="{page: {from_page: path}}"),
)
def link_address_left_out(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.live_events("when"):
        clicks = [trigger for trigger in partial.wired_triggers(event) if trigger.kind.is_click]
        for name, param in event.params.items() if clicks else ():
            if param.from_page == "link_url" and all(links_watched(one) & _CONTACT_LINKS for one in clicks):
                yield Problem(
                    "This link's address is a phone number or an email address, which is left out.",
                    "Send `{from_page: path}`. To tell links apart, give each an action with `within` and a "
                    "fixed parameter.",
                    event.key,
                    ("params", name, "from_page"),
                )
