"""Describes what the rehearsal plays for each trigger: its success, and the plan's own near misses."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote, urlencode

from pixelplan.plan.addresses import path_matches
from pixelplan.plan.event import Event, Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.pages.rehearsal_data import (
    PERSON,
    flat_values,
    other_value,
    query_values,
    signal_data,
    takes_any_value,
)

Scene = dict[str, Any]

_ORDINARY_PAGES = ("/", "/start", "/elsewhere")
_ANOTHER_SITE = "https://another-site.example/"


def scenes_of(plan: Plan, event: Event, language: Language) -> list[Scene]:
    """Lists the scenes in the order of the panel's menu. A `gtag` call is one of its own, before the push."""
    scenes = _Scenes(plan, event, language)
    return [
        {**scenes.scene(trigger), "gtag": gtag}
        for trigger in event.watched_triggers
        for gtag in ((True, False) if trigger.gtag else (False,))
    ]


class _Scenes:
    def __init__(self, plan: Plan, event: Event, language: Language) -> None:
        self._plan, self._event, self._language = plan, event, language
        self._details = event.match.details if event.match else {}
        self._origin = f"https://{_a_host(plan.hosts[0])}"
        counted = [
            path for trigger in event.when if trigger.kind.argument == "path" for path in trigger.arguments
        ]
        allowed = [path for path in _ORDINARY_PAGES if not path_matches(path, plan.no_pixel_on)] or ["/"]
        self._uncounted = next((path for path in allowed if not path_matches(path, counted)), None)
        self._elsewhere = self._uncounted or allowed[0]

    def scene(self, trigger: Trigger) -> Scene:
        return {
            "trigger": trigger.name,
            "argument": trigger.matched_arguments[0] if trigger.arguments else trigger.kind.ids.example,
            "within": trigger.within,
            "mirrored": self._plan.mirrors(self._event),
            "fields": [
                {"selector": source.field, "value": PERSON[detail]}
                for detail, source in self._details.items()
                if source.field
            ],
            **(self._arrival(trigger) if trigger.kind.argument == "path" else self._signal(trigger)),
        }

    def _signal(self, trigger: Trigger) -> Scene:
        plan, event = self._plan, self._event
        page = (*event.on_pages, self._elsewhere)[0]
        scene: Scene = {
            "start": {"address": self._address(page, query_values(plan, event))},
            "misses": list(self._signals_that_miss(trigger)),
        }
        if trigger.name == "code":
            scene["data"] = flat_values(plan, event)
            scene["match"] = {
                name: PERSON[name] for name, source in self._details.items() if source.from_code
            }
        elif trigger.kind.carries_data:
            scene["data"] = signal_data(plan, event, trigger)
        if trigger.name == "frame_message":
            scene |= {"home": trigger.origin[0], "message": {}}
        return scene

    def _signals_that_miss(self, trigger: Trigger) -> Iterator[Scene]:
        _ = self._language.gettext
        for condition in trigger.where:
            if takes_any_value(condition):
                text = _("The same signal comes without %(name)s.", name=condition.path)
            else:
                value = other_value(condition)
                text = _("The same signal comes with %(name)s: %(value)s.", name=condition.path, value=value)
            yield {"text": text, "data": signal_data(self._plan, self._event, trigger, condition)}

    def _arrival(self, trigger: Trigger) -> Scene:
        return {
            "start": {"address": self._address(self._elsewhere, {})},
            "arrival": self._visit(trigger, query_values(self._plan, self._event, trigger.where)),
            "misses": [{"text": text, "visit": visit} for text, visit in self._visits_that_miss(trigger)],
        }

    def _visits_that_miss(self, trigger: Trigger) -> Iterator[tuple[str, Scene]]:
        _ = self._language.gettext
        query = query_values(self._plan, self._event, trigger.where)
        if names := [condition.path for condition in trigger.where]:
            text = _(
                "The page is opened without %(names)s in its address.", names=self._language.listing(names)
            )
            yield text, self._visit(trigger, {name: query[name] for name in query if name not in names})
        for condition in trigger.where:
            if not takes_any_value(condition):
                other = {condition.path: other_value(condition)}
                text = _(
                    "The page is opened with %(query)s in its address.", query=urlencode(other, safe="[]")
                )
                yield text, self._visit(trigger, query | other)
        if trigger.coming_from:
            bookmark = {"address": self._visit(trigger, query)["address"]}
            yield _("The page is opened from a bookmark."), bookmark
            yield _("The page is reached from another site."), {**bookmark, "referrer": _ANOTHER_SITE}
        if self._uncounted:
            yield _(trigger.kind.failures["another page"]), {"address": self._address(self._uncounted, {})}

    def _visit(self, trigger: Trigger, query: Mapping[str, str]) -> Scene:
        """Reaches the trigger's page as a visitor would: by a load, or in an app by a route from `before`."""
        plan = self._plan
        visit = {"address": self._address(self._counted_page(trigger), query)}
        # A page without the pixel tells the next one only its origin.
        usable = (
            r
            for r in trigger.coming_from
            if r.kind == "host" or not path_matches(r.pattern, plan.no_pixel_on)
        )
        referrer = next(usable, None)
        if referrer and referrer.kind == "host":
            return {**visit, "referrer": f"https://{_a_host(referrer.pattern)}/"}
        if plan.routes_are_views:
            return {**visit, "before": self._address(referrer.pattern if referrer else self._elsewhere, {})}
        if trigger.coming_from:
            return {**visit, "referrer": self._origin + _a_path(referrer.pattern if referrer else "/")}
        return visit

    def _counted_page(self, trigger: Trigger) -> str:
        on_pages = self._event.on_pages
        both = (
            path
            for path in map(_a_path, (*trigger.arguments, *on_pages))
            if path_matches(path, trigger.arguments) and path_matches(path, on_pages)
        )
        return next(both, trigger.arguments[0])

    def _address(self, glob: str, query: Mapping[str, str]) -> str:
        """Spells a page's address, with the switch for the debug lines from which the frame reads reasons."""
        if self._plan.hash_routes:
            return f"{self._origin}/?pixelplan_debug=1#{_a_path(glob)}?{urlencode(query)}".removesuffix("?")
        return f"{self._origin}{_a_path(glob)}?{urlencode({**query, 'pixelplan_debug': 1})}"


def _a_host(pattern: str) -> str:
    return pattern.replace("*", "www")


def _a_path(glob: str) -> str:
    return "/" + quote(glob.replace("*", "x"), safe="/%").removeprefix("/")
