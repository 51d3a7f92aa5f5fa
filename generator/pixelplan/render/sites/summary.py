"""Sums up the little that pages about many clients need to know of each. A build caches it as JSON."""

import datetime
from collections.abc import Iterable

from pixelplan.approvals.status import ApprovalStatus, State
from pixelplan.catalog.labels import STATUS_LABELS
from pixelplan.diagnostics.finding import Finding
from pixelplan.plan.addresses import readable_host
from pixelplan.plan.event import Event
from pixelplan.plan.fields import Frozen
from pixelplan.plan.model import Plan
from pixelplan.render.escape.prose import prose_text
from pixelplan.render.i18n.language import Language
from pixelplan.render.recipients import tools_of


class ActionSummary(Frozen):
    key: str
    title: str
    name: str | None
    custom: bool
    means: str
    triggers: tuple[str, ...]
    diagnostic: bool
    is_goal: bool
    our_rule: str | None = None
    not_when: tuple[str, ...] = ()
    status: str | None = None
    """The label of a row that is not live."""
    other_tools: tuple[str, ...] = ()


class WarningSummary(Frozen):
    rule: str
    place: str
    message: str


class ClientSummary(Frozen):
    """Sums up one client. Only the overview may show all of it: it holds warnings and unlisted addresses."""

    slug: str
    path: str
    client: str
    publish: str
    language: str
    goal_title: str | None
    event_count: int
    """How many actions are live."""
    consent: str = ""
    hosts: tuple[str, ...] = ()
    approval: State = "never"
    approved_by: str | None = None
    approved_on: datetime.date | None = None
    lapsed: tuple[str, ...] = ()
    """The titles of the actions that changed since then."""
    remarks: tuple[str, ...] = ()
    warnings: tuple[WarningSummary, ...] = ()
    actions: tuple[ActionSummary, ...] = ()


def summarise(plan: Plan, findings: Iterable[Finding], approval: ApprovalStatus) -> ClientSummary:
    goal = plan.events.get(plan.goal or "")
    return ClientSummary(
        slug=plan.slug,
        path=plan.path,
        client=plan.client,
        publish=plan.publish,
        language=plan.language,
        goal_title=goal.title if goal else None,
        event_count=sum(event.is_live for event in plan.events.values()),
        consent=plan.consent.kind.label,
        hosts=tuple(map(readable_host, plan.hosts)),
        approval=approval.state,
        approved_by=approval.latest.by if approval.latest else None,
        approved_on=approval.latest.date if approval.latest else None,
        lapsed=tuple(change.meaning.title for change in approval.changes),
        remarks=tuple(approval.remarked(Language("en"))) if approval.remarks else (),
        warnings=tuple(
            WarningSummary(rule=found.rule, place=f"{found.file}:{found.line}", message=found.message)
            for found in findings
            if found.severity == "warning"
        ),
        actions=tuple(_action(event, event is goal) for event in plan.events.values()),
    )


def _action(event: Event, is_goal: bool) -> ActionSummary:
    return ActionSummary(
        key=event.key,
        title=event.title,
        name=event.send.name,
        custom=event.send.custom,
        means=prose_text(event.means),
        triggers=tuple(dict.fromkeys(trigger.kind.label for trigger in event.when)),
        diagnostic=event.diagnostic,
        is_goal=is_goal,
        our_rule=event.our_rule,
        not_when=event.not_when,
        status=None if event.is_live else STATUS_LABELS[event.status],
        other_tools=tuple(tools_of(event)),
    )
