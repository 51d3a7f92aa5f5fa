"""Runs the rules on a draft, and sets its acceptances against the warnings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pixelplan.diagnostics.finding import Finding
from pixelplan.plan.model import Plan
from pixelplan.reader import limits
from pixelplan.reader.draft import Draft
from pixelplan.reader.nodes import Node, locate
from pixelplan.reader.report import finding_at
from pixelplan.rules.acceptance import acceptances, needless, refusal
from pixelplan.rules.between_clients import acceptances_left_open
from pixelplan.rules.partial_plan import PartialPlan
from pixelplan.rules.table import PLAN_RULES, RULES

_Scopes = tuple[str | None, ...]
"""The actions that may accept a finding. None is the plan as a whole."""


def apply_rules(draft: Draft) -> tuple[Plan, list[Finding]]:
    """Applies the rules. Gives the plan, less unused inherited acceptances, and the findings that stand."""
    plan, report = draft.plan, draft.report
    accepted = dict.fromkeys(acceptances(plan))
    used = acceptances_left_open(plan)
    findings = []
    for finding, scopes in _all_findings(draft):
        if finding.severity == "warning":
            takers = {(scope, finding.rule) for scope in scopes} & accepted.keys()
            used |= takers
            if takers or any((scope, "accept") in report.unknown for scope in scopes):
                continue
        findings.append(finding)
    # An error may hide the very warning that is accepted.
    sound = not report.unknown and not has_errors(findings)
    for event, name in accepted:
        place = _place(draft, event, ("accept", name), name)
        inherited = event is None and place.source is not draft.root.source
        if (event, name) in used:
            continue
        if inherited:
            plan = plan.model_copy(update={"accept": {n: r for n, r in plan.accept.items() if n != name}})
        elif refused := refusal(name, place, RULES):
            findings.append(refused)
        elif sound and (event is None or plan.events[event].is_live):  # It may be needed again.
            findings.append(needless(name, place, event is not None))
    return plan, findings


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def _all_findings(draft: Draft) -> Iterator[tuple[Finding, _Scopes]]:
    """Yields the reader's findings and then the rules', each with the actions that may accept it."""
    report = draft.report
    for finding, event in report.findings.items():
        yield finding, (None, event)
    partial = PartialPlan(draft.plan, report.unknown, report.hidden, draft.root)
    for rule in PLAN_RULES:
        for problem in islice(rule.check(partial), limits.FINDINGS):
            place = _place(draft, problem.event, problem.at, problem.near)
            as_judged = replace(rule, basis=problem.basis) if problem.basis else rule
            finding = finding_at(place, as_judged, problem.message, problem.fix, problem.severity)
            yield finding, (None, problem.event, problem.other_event)


def _place(draft: Draft, event: str | None, at: tuple[str, ...], near: str | None) -> Node:
    return locate(draft.root, at if event is None else ("events", event, *at), near)
