import json

import pytest

from agreement.cases import PLAN
from pixelplan.verify.verdict import verify_recording
from support.projects import build, read_plan, write_project
from verify.hars import hit, rules


@pytest.fixture(scope="session")
def agreement_project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("agreement"), {"strip": {**PLAN, "publish": "listed"}})


@pytest.fixture(scope="session")
def agreement_sites(agreement_project):
    return build(agreement_project) / "clients"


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
