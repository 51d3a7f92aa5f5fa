import json
import re
import subprocess
from pathlib import Path

import pytest

from agreement.cases import PLAN
from pixelplan.render.browser.runtime import minified_runtime
from pixelplan.render.templates import Templates
from pixelplan.verify.verdict import verify_recording
from support.pages import code_on_page
from support.projects import ROOT, build, read_plan, write_project
from verify.hars import hit, rules


@pytest.fixture(scope="session")
def agreement_project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("agreement"), {"strip": {**PLAN, "publish": "listed"}})


@pytest.fixture(scope="session")
def agreement_sites(agreement_project):
    return build(agreement_project) / "clients"


@pytest.fixture(scope="session")
def ask(agreement_sites):
    """Calls the minified browser code, in Node."""
    command = ["node", Path(__file__).parent / "call_browser_code.cjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def ask(*call):
            node.stdin.write(json.dumps(call) + "\n")
            node.stdin.flush()
            return json.loads(node.stdout.readline())

        names = ("cleanAddress", "holdsContact", "isPrivatePair", "eventId")
        names += ("hashedDetail", "routePath", "routeQuery")
        ask("loadRuntime", minified_runtime(names, Templates(ROOT)))
        for key in PLAN["events"]:
            tag = code_on_page(agreement_sites / f"strip/events/{key}.html", "wired")
            ask("loadSnippet", re.sub("</?script[^>]*>", "", tag))
        yield ask


@pytest.fixture(scope="session")
def faults_in(agreement_project):
    """The rules that `verify` finds broken by one hit."""
    plan = read_plan(agreement_project, "strip")
    file = agreement_project / "visit.har"

    def faults(name, on="/", params=None, **fields):
        entry = {"startedDateTime": "2026-05-04T10:00:00Z", **hit(name, on, _as_sent(params or {}), **fields)}
        file.write_text(json.dumps({"log": {"version": "1.2", "entries": [entry]}}))
        return rules(verify_recording(plan, file, "granted", {}))

    return faults


def _as_sent(params):
    """Meta's library writes all but text as JSON."""
    return {name: value if isinstance(value, str) else json.dumps(value) for name, value in params.items()}
