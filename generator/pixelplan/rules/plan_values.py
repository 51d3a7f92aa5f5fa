"""Lists the texts of a plan that are sent or compared, each with its place."""

from collections.abc import Iterator
from typing import NamedTuple

from pixelplan.plan.event import Event, Param
from pixelplan.rules.partial_plan import PartialPlan


class PlanValue(NamedTuple):
    text: str
    event: str | None
    at: tuple[str, ...]
    kind: str
    """`parameter`, `condition`, or the kind of a trigger's argument, such as `path`."""


def values_in(partial: PartialPlan) -> Iterator[PlanValue]:
    """Lists every text that is sent or compared. Descriptions may well speak of a variable."""
    plan = partial.plan
    yield from (PlanValue(path, None, ("no_pixel_on",), "path") for path in plan.no_pixel_on)
    if plan.consent.category:
        yield PlanValue(plan.consent.category, None, ("consent", "category"), "name")
    for event in partial.events():
        key = event.key
        yield from (PlanValue(path, key, ("on_pages",), "path") for path in event.on_pages)
        for trigger in event.when:
            yield from (
                PlanValue(text, key, ("when",), trigger.kind.argument or "") for text in trigger.arguments
            )
            if trigger.within:
                yield PlanValue(trigger.within, key, ("when",), "selector")
            tested = (text for condition in trigger.where for text in condition.values)
            yield from (PlanValue(text, key, ("when",), "condition") for text in tested)
            pages = (referrer.pattern for referrer in trigger.coming_from if referrer.kind == "path")
            yield from (PlanValue(path, key, ("when",), "path") for path in pages)
        for name, param in event.params.items():
            yield from (PlanValue(text, key, ("params", name), "parameter") for text in texts_of(param))
        yield from (PlanValue(name, key, at, "name") for at, name in _query_names(event))


def _query_names(event: Event) -> Iterator[tuple[tuple[str, ...], str]]:
    readers = {("params", name): param for name, param in event.params.items()}
    for at, reader in (*readers.items(), (("value",), event.value), (("server",), event.server)):
        if reader and reader.from_query:
            yield (*at, "from_query"), reader.from_query


def texts_of(param: Param) -> tuple[str, ...]:
    """Gives the texts that the plan sets for a parameter: its fixed value, its list or its choices."""
    if isinstance(param.value, str):
        return (param.value,)
    return param.value if isinstance(param.value, tuple) else param.one_of
