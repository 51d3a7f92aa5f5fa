"""A small project, and the checks that tests record in it."""

import json
from dataclasses import replace

from pixelplan.plan.project import Project
from pixelplan.render.browser.scripts import fingerprint
from pixelplan.render.templates import Templates
from pixelplan.results.store import record_audit
from pixelplan.verify.faults import Fault
from pixelplan.verify.verdict import verify_recording
from support.commands import run_command
from support.projects import event, plan, read_plan
from verify.hars import hit, opened, write_har

STAGING, STAGING_PIXEL = "https://staging.example/", "1000000000000008"
SHOP = plan(
    publish="listed",
    goal="quote",
    staging={"hosts": ["staging.example"], "pixel": STAGING_PIXEL},
    events={"quote": event(when={"wpforms": 31}), "tap": event(send="Contact", when="phone_link")},
)
A_LEAD = [*opened(), hit("Lead")]
LEAD_TWICE = [*A_LEAD, hit("Lead", after=0.1)]


def verify(root, entries, *options, slug="shop"):
    return run_command(root, "verify", slug, write_har(root / "visit.har", entries), "--record", *options)


def audit(
    root, result="passed", site="live", installed="current", entries=None, slug="shop", rule=None, **keys
):
    """Records what an audit would. The verdict comes from written requests, so no browser starts.

    `rule` is one of audit's own, which the action `quote` breaks.
    """
    read = read_plan(root, slug)
    planned = fingerprint(read, Templates(root, read.language))
    verdict = verify_recording(read, write_har(root / "visit.har", entries or opened()), "granted", {})
    if rule:
        fault = Fault("error", rule, "", None, None, ("quote",), 1, "")
        quote, *others = verdict.actions
        verdict = replace(verdict, faults=(fault,), actions=(replace(quote, status="failed"), *others))
    installed = None if result == "unreachable" else installed
    keys = {"seen_fingerprint": planned if installed == "current" else None, **keys}
    return record_audit(
        Project.at(root),
        verdict,
        result=result,
        site=site,
        installed=installed,
        planned_fingerprint=planned,
        **keys,
    )


def status_of(root, slug="shop"):
    clients = json.loads(run_command(root, "status", "--format", "json").stdout)
    return next(client for client in clients if client["client"] == slug)


def problems(root):
    return [problem for problem in status_of(root)["problems"] if problem != "unapproved"]
