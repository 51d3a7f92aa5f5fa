"""Lists the Test page's steps for one action: only those that its triggers let a tester bring about."""

from collections.abc import Iterator
from dataclasses import replace

from pixelplan.catalog.triggers import TRIGGERS
from pixelplan.catalog.triggers.shared import IN_EVENTS_MANAGER, REQUEST_FAILS, UNFINISHED
from pixelplan.plan.event import Trigger
from pixelplan.plan.model import Plan
from pixelplan.render.exclusions import exclusions_of
from pixelplan.render.i18n.language import Language
from pixelplan.render.note import Note
from pixelplan.render.pages.condition_steps import ConditionSteps
from pixelplan.render.pages.consent_steps import consent_step
from pixelplan.render.pages.consent_wording import wording
from pixelplan.render.pages.mirror_steps import MirrorSteps
from pixelplan.render.pages.step import Step
from pixelplan.render.pages.value_steps import ValueSteps
from pixelplan.render.server.delivery import delivery_of


def action_steps(plan: Plan, note: Note, language: Language) -> list[Step]:
    _ = language.gettext
    event = note.event
    if not event.is_live:
        return []
    if not (event.send.name or plan.mirrors(event)):
        return [Step("record", _("Record this stage once."), 0, _("events"))]
    steps = _ActionSteps(plan, note, language)
    # Triggers may share a line, with each other or with the plan.
    once: dict[str, Step] = {}
    for step in (*steps.successes(), *steps.exclusions(), *steps.conditions(), *steps.refusals()):
        once.setdefault(step.action if step.name.startswith("case:") else step.name, step)
    return list(once.values())


class _ActionSteps:
    """Counts the action's event for Meta, or its announcement where only Google's tools get it."""

    def __init__(self, plan: Plan, note: Note, language: Language) -> None:
        event = note.event
        self._plan, self._event, self._language = plan, event, language
        self._signals = dict(zip(event.when, note.signals, strict=True))
        self._delivery = delivery_of(plan, event)
        self._mirror = MirrorSteps(plan, event, language)
        self._name = event.send.name or self._mirror.counted
        self._values = ValueSteps(plan, note, language)
        self._conditions = ConditionSteps(plan, event, self._name, language)
        self._triggers = [t for t in self._signals if event.send.name or self._announces(t)]

    def successes(self) -> Iterator[Step]:
        """Tries each trigger once, followed at once by the steps that need its success."""
        _ = self._language.gettext
        event, triggers = self._event, self._triggers
        first_in_browser = next((trigger for trigger in triggers if trigger.kind.in_browser), None)
        for index, trigger in enumerate(triggers):
            tried = f"{trigger.name}:{sum(earlier.name == trigger.name for earlier in triggers[:index])}"
            yield Step(
                f"signal:{tried}",
                _("Make this happen once: %(signal)s.", signal=self._signals[trigger]),
                1,
                self._name,
                hint=self._signal_hint(trigger, trigger == first_in_browser),
                subject=_subject(trigger),
                was=self._code_with_ticks() if trigger.name == "code" else "",
            )
            if event.shares_id and trigger == first_in_browser:
                action = _("Look for the server's copy of that event, with the same event ID.")
                yield Step("server-copy", action, 1, self._name, _(IN_EVENTS_MANAGER))
            if trigger == first_in_browser:
                yield from self._mirror.after_success()
            if trigger.kind.in_browser:
                yield from self._values.after_success(trigger)
            if trigger.kind.repeat:
                yield replace(self._built_in_case(trigger.kind.repeat), hint=self._repeat_hint(trigger))
            if trigger.gtag:
                yield replace(self._conditions.gtag_call(trigger, tried), subject=_subject(trigger))
        if self._delivery and self._delivery.crm_name:
            action = _("For an Instant Form lead, look for the CRM's event with its lead ID.")
            needs_a_lead = self._delivery.action_source and not event.has_trigger("instant_form")
            hint = _("First bring such a lead to this stage.") if needs_a_lead else ""
            yield Step("lead-id", action, 1, self._name, hint)

    def exclusions(self) -> Iterator[Step]:
        event = self._event
        for line in event.not_when:
            yield replace(self._case(line, line), hint=self._conditions.own_case_hint())
        by_line: dict[str, list[Trigger]] = {}
        for trigger in self._triggers:
            for line in exclusions_of(trigger, event):
                by_line.setdefault(line, []).append(trigger)
        for line, triggers in by_line.items():
            yield replace(self._built_in_case(line), hint=self._conditions.hint(line, triggers))
        yield from self._conditions.other_query_values()

    def conditions(self) -> Iterator[Step]:
        """Tries a success that lacks its ID, and one on the wrong page."""
        _ = self._language.gettext
        event = self._event
        # An adapter that builds the ID, or a tool that sends it, leaves a tester no way to withhold it.
        can_lack_id = [
            t for t in event.browser_triggers if not t.kind.id_recipe and t.name != "frame_message"
        ]
        if event.shares_id and can_lack_id:
            action = _("Make it happen with no event ID, and watch the browser.")
            yield Step("no-id", action, 0, self._name, self._no_id_hint(can_lack_id))
        movable = [trigger for trigger in event.watched_triggers if trigger.kind.argument != "path"]
        if event.on_pages and movable and not _covers_the_site(event.on_pages):
            pages = self._language.listing(event.on_pages, "or")
            action = _("Make it happen on a page other than %(pages)s.", pages=pages)
            yield Step("other-page", action, 0, self._name, self._which(movable))

    def refusals(self) -> Iterator[Step]:
        _ = self._language.gettext
        plan, event = self._plan, self._event
        if event.in_browser and plan.consent.platform != "none":
            yield consent_step(plan, self._language, "refused", (0, self._name))
            yield from self._values.after_refusal()
            action = _("Look for the announcement of the success that you just made without consent.")
            yield from self._mirror.after_refusal(action)
            # A page is judged when consent comes; any other action without consent is gone for good.
            counts = {int(trigger.kind.argument == "path") for trigger in event.browser_triggers}
            if len(counts) == 1:
                yield consent_step(plan, self._language, "allowed-late", (counts.pop(), self._name))
        elif plan.consent.platform != "none":
            yield from self._mirror.after_refusal(_(wording(plan.consent)["refused"]))
        if self._delivery:
            action = _("Have the server or CRM report it for a person who has not consented.")
            yield Step("server-refused", action, 0, self._name)

    def _announces(self, trigger: Trigger) -> bool:
        return trigger.kind.in_browser and self._mirror.can_announce_alone(trigger)

    def _code_with_ticks(self) -> str:
        """Words the success of `code` as the page with ticks did, which called even a click a success."""
        _ = self._language.gettext
        signal = _(TRIGGERS["code"].signal)
        if self._event.on_pages:
            pages = self._language.listing(self._event.on_pages, "or")
            signal = _("%(signal)s, only on %(pages)s", signal=signal, pages=pages)
        return _("Make this happen once: %(signal)s.", signal=signal)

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

    def _signal_hint(self, trigger: Trigger, is_first: bool) -> str:
        _ = self._language.gettext
        if not trigger.kind.in_browser:
            return _(trigger.kind.where_to_look)
        hints = []
        if not is_first:
            hints.append(_("Wait a minute and open the page anew, or it is taken for the same success."))
        if names := self._read_from_address(trigger):
            hints.append(_("The page's address must hold %(names)s.", names=self._language.listing(names)))
        if trigger.coming_from:
            hints.append(_("Come from such a page as a visitor would. A typed address counts nothing."))
        if hint := self._conditions.success_hint(trigger):
            hints.append(hint)
        if fields := self._values.fields_to_fill(trigger):
            hints.append(_("Fill in %(fields)s first.", fields=self._language.listing(fields)))
        if not self._event.send.name:
            if self._mirror.needs_a_record(trigger):
                hints.append(_("Come from elsewhere: an arrival from the site's own pages is not announced."))
            hints.append(self._mirror.which_one())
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
            hints.append(self._conditions.keep_referrer(triggers))
        return " ".join(filter(None, hints))

    def _which(self, able: list[Trigger]) -> str:
        """Names the triggers that a step is for, if it is not for all."""
        _ = self._language.gettext
        if len(able) == len(self._event.watched_triggers):
            return ""
        labels = dict.fromkeys(_(trigger.kind.label) for trigger in able)
        return _("Only for: %(triggers)s.", triggers=", ".join(labels))


def _subject(trigger: Trigger) -> str:
    """Tells a trigger from its namesakes, so that a result does not pass to another when they swap places."""
    conditions = sorted(f"{condition.path}={sorted(condition.values)}" for condition in trigger.where)
    referrers = sorted(referrer.pattern for referrer in trigger.coming_from)
    origins = sorted(trigger.origin) if trigger.name == "frame_message" else []
    return " ".join(
        [*sorted(trigger.matched_arguments), trigger.within or "", *conditions, *referrers, *origins]
    )


def _covers_the_site(paths: tuple[str, ...]) -> bool:
    return any("*" in path and not path.strip("/*") for path in paths)
