"""Lists the Test page's steps for one action: only those that its triggers let a tester bring about."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.catalog.events import STANDARD_EVENTS
from pixelplan.catalog.triggers.shared import IN_EVENTS_MANAGER, REQUEST_FAILS, UNFINISHED
from pixelplan.plan.event import Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import Note
from pixelplan.render.pages.consent_steps import consent_step
from pixelplan.render.pages.step import Step
from pixelplan.render.server.delivery import delivery_of


def action_steps(plan: Plan, note: Note, language: Language) -> list[Step]:
    _ = language.gettext
    name = note.event.send.name
    if name is None:
        return [Step("record", _("Record this stage once."), 0, _("events"))]
    steps = _ActionSteps(plan, note, name, language)
    # Triggers may share a line, with each other or with the plan.
    once: dict[str, Step] = {}
    for step in (*steps.successes(), *steps.exclusions(), *steps.conditions(), *steps.refusals()):
        once.setdefault(step.action if step.name.startswith("case:") else step.name, step)
    return list(once.values())


class _ActionSteps:
    def __init__(self, plan: Plan, note: Note, name: str, language: Language) -> None:
        self._plan, self._event, self._name, self._language = plan, note.event, name, language
        self._signals = dict(zip(note.event.when, note.signals, strict=True))
        self._delivery = delivery_of(plan, note.event)

    def successes(self) -> Iterator[Step]:
        """Tries each trigger once, followed at once by the steps that need its success."""
        _ = self._language.gettext
        event, triggers = self._event, list(self._signals)
        for index, trigger in enumerate(triggers):
            namesakes = sum(earlier.name == trigger.name for earlier in triggers[:index])
            yield Step(
                f"signal:{trigger.name}:{namesakes}",
                _("Make this happen once: %(signal)s.", signal=self._signals[trigger]),
                1,
                self._name,
                hint=self._signal_hint(trigger),
                subject=" ".join([*sorted(trigger.matched_arguments), trigger.within or ""]),
            )
            if event.shares_id and trigger == event.browser_triggers[0]:
                action = _("Look for the server's copy of that event, with the same event ID.")
                yield Step("server-copy", action, 1, self._name, _(IN_EVENTS_MANAGER))
            if trigger.kind.repeat:
                yield replace(self._built_in_case(trigger.kind.repeat), hint=self._repeat_hint(trigger))
        if self._delivery and self._delivery.crm_name:
            action = _("For an Instant Form lead, look for the CRM's event with its lead ID.")
            needs_a_lead = self._delivery.action_source and not event.has_trigger("instant_form")
            hint = _("First bring such a lead to this stage.") if needs_a_lead else ""
            yield Step("lead-id", action, 1, self._name, hint)

    def exclusions(self) -> Iterator[Step]:
        event = self._event
        for line in event.not_when:
            yield self._case(line, line)
        for trigger in event.when:
            if not (trigger.name == "page" and _covers_the_site(trigger.arguments)):
                yield from map(self._built_in_case, trigger.kind.not_when)
        standard = None if event.send.custom else STANDARD_EVENTS.get(self._name)
        if standard and any({t.name, t.kind.group} & {*standard.tried_with} for t in event.when):
            yield from map(self._built_in_case, standard.not_when)

    def conditions(self) -> Iterator[Step]:
        """Tries a success that lacks its ID, and one on the wrong page."""
        _ = self._language.gettext
        event = self._event
        # An adapter that builds the ID leaves a tester no way to withhold it.
        can_lack_id = [trigger for trigger in event.browser_triggers if not trigger.kind.id_recipe]
        if event.shares_id and can_lack_id:
            action = _("Make it happen with no event ID, and watch the browser.")
            yield Step("no-id", action, 0, self._name, self._no_id_hint(can_lack_id))
        movable = [trigger for trigger in event.browser_triggers if trigger.kind.argument != "path"]
        if event.on_pages and movable and not _covers_the_site(event.on_pages):
            pages = self._language.listing(event.on_pages, "or")
            action = _("Make it happen on a page other than %(pages)s.", pages=pages)
            yield Step("other-page", action, 0, self._name, self._which(movable))

    def refusals(self) -> Iterator[Step]:
        _ = self._language.gettext
        plan, event = self._plan, self._event
        if event.in_browser and plan.consent.platform != "none":
            yield consent_step(plan, self._language, "refused", (0, self._name))
            # A page is judged when consent comes; any other action without consent is gone for good.
            counts = {int(trigger.kind.argument == "path") for trigger in event.browser_triggers}
            if len(counts) == 1:
                yield consent_step(plan, self._language, "allowed-late", (counts.pop(), self._name))
        if self._delivery:
            action = _("Have the server or CRM report it for a person who has not consented.")
            yield Step("server-refused", action, 0, self._name)

    def _case(self, name: str, line: str) -> Step:
        _ = self._language.gettext
        action = _("Must not count: %(case)s.", case=line.rstrip("."))
        return Step(f"case:{name}", action, 0, self._name)

    def _built_in_case(self, message: str) -> Step:
        _ = self._language.gettext
        step = self._case(message, _(message))
        if message == UNFINISHED and not self._event.has_trigger("code", "server"):
            return replace(step, was=self._case(message, _(REQUEST_FAILS)).action)
        return step

    def _signal_hint(self, trigger: Trigger) -> str:
        _ = self._language.gettext
        if not trigger.kind.in_browser:
            return _(trigger.kind.where_to_look)
        hints = []
        if trigger != self._event.browser_triggers[0]:
            hints.append(_("Wait a minute and open the page anew, or it is taken for the same success."))
        if names := self._read_from_address(trigger):
            hints.append(_("The page's address must hold %(names)s.", names=self._language.listing(names)))
        return " ".join(hints)

    def _read_from_address(self, trigger: Trigger) -> list[str]:
        if trigger.kind.carries_data:
            return []
        params = self._plan.run_time_parameters(self._event).values()
        names = [param.from_query for param in params if not param.optional]
        if self._event.server and not trigger.kind.id_recipe:
            names.append(self._event.server.from_query)
        return list(dict.fromkeys(filter(None, names)))

    def _repeat_hint(self, trigger: Trigger) -> str:
        _ = self._language.gettext
        if trigger.kind.group == "intent":
            return _(
                "Go on from the step before. If a click would leave the page, hold Ctrl or Cmd both times."
            )
        return _("Go on from the success above.")

    def _no_id_hint(self, triggers: list[Trigger]) -> str:
        _ = self._language.gettext
        hints = [self._which(triggers)]
        if any(trigger.kind.carries_data for trigger in triggers):
            hints.append(_("The site's own code passes the ID, so ask a developer to leave it out once."))
        if self._event.server and self._event.server.from_query:
            hints.append(_("Take %(name)s out of the page's address.", name=self._event.server.from_query))
        return " ".join(filter(None, hints))

    def _which(self, able: list[Trigger]) -> str:
        """Names the triggers that a step is for, if it is not for all."""
        _ = self._language.gettext
        if len(able) == len(self._event.browser_triggers):
            return ""
        labels = dict.fromkeys(_(trigger.kind.label) for trigger in able)
        return _("Only for: %(triggers)s.", triggers=", ".join(labels))


def _covers_the_site(paths: tuple[str, ...]) -> bool:
    return any("*" in path and not path.strip("/*") for path in paths)
