"""Rules on what a trigger can supply."""

from collections.abc import Iterator

from pixelplan.diagnostics.rule import example
from pixelplan.diagnostics.suggest import shown
from pixelplan.plan.event import Event, Param
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.rule import Problem, rule

_CARRIERS = "`code`, `datalayer`, `dom_event` or `frame_message`"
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
    for event in partial.events("server", "when"):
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
                    yield Problem(message, fix, event.key, ("when",), trigger.name)


@rule(
    "trigger-cannot-supply",
    "error",
    "format",
    "A trigger is asked for data that it does not have",
    reason="Only the site's own code hands over values at run time. Any other browser trigger can read them "
    "from the address, and a server has no address to read.",
    bad=example(params="{service: {one_of: [repair, install]}}"),
    good=example(params="{service: {one_of: [repair, install], from_query: service}}"),
)
def trigger_cannot_supply(partial: PartialPlan) -> Iterator[Problem]:
    for event in partial.events("when", "server"):
        if not event.is_sent:
            continue
        asked: dict[tuple[str, ...], Param] = {
            ("params", name): param
            for name, param in event.params.items()
            if not (param.fixed or param.from_page)
        }
        if event.value and event.value.amount is None:
            asked[("value",)] = Param(type="number", from_query=event.value.from_query)
        if event.estimate and event.estimate.path:
            asked[("estimate",)] = Param(type="number")
        if event.server and event.server.from_query:
            asked["server", "from_query"] = Param(from_query=event.server.from_query)
        for at, param in asked.items():
            if param.from_query and not event.in_browser:
                message = "`from_query` reads the page's address, and this action has no browser trigger."
                fix = "Remove `from_query`." if len(at) > 1 else "Write `value: dynamic`."
                yield Problem(message, fix, event.key, at)
            elif not param.from_query and at == ("params", "event") and event.has_trigger("datalayer"):
                message = "In a data layer push, `event` holds the push's own name."
                yield Problem(message, "Give the parameter another name.", event.key, at, "event")
            elif not param.from_query and (trigger := _without_data(event, param)):
                fix = f"Give a fixed value, read it with `from_query`, or use {_CARRIERS}."
                yield Problem(f"`{trigger}` cannot supply {shown(at[-1])} at run time.", fix, event.key, at)


def _without_data(event: Event, param: Param) -> str | None:
    """Names a trigger that would send the event without the value."""
    if not event.in_browser:
        return None if event.by_server or event.has_trigger("sent_by") else event.when[0].name
    unable = [trigger.name for trigger in event.browser_triggers if not trigger.kind.carries_data]
    someone_can = event.by_server or len(unable) < len(event.browser_triggers)
    return unable[0] if unable and not (param.optional and someone_can) else None
