"""Stored plans must open, and mean the same, in every later release."""

import json
from pathlib import Path

import pytest
import yaml

from pixelplan.approvals.status import ApprovalStatus
from pixelplan.check.project import check_agency, load_client
from pixelplan.plan.project import Project
from pixelplan.reader.keys.agency import AGENCY
from pixelplan.reader.keys.events import EVENT
from pixelplan.reader.keys.plans import PLAN
from pixelplan.render.sites.client import render_client
from pixelplan.render.templates import Templates
from support.projects import ROOT
from support.typed_plans import checked

FORMAT_PAGE = ROOT / "docs" / "plan-format.md"
FIXTURES = Path(__file__).parent / "fixtures"
FROZEN = FIXTURES / "format-1"
ADDITIONS = FIXTURES / "format-1-additions"


def assert_holds(read, frozen, where="plan"):
    """A later release may add attributes, but not change these."""
    if isinstance(frozen, dict):
        for key, value in frozen.items():
            assert_holds(read[key], value, f"{where}.{key}")
    elif isinstance(frozen, list):
        for number, (item, value) in enumerate(zip(read, frozen, strict=True)):
            assert_holds(item, value, f"{where}[{number}]")
    else:
        assert (type(read), read) == (type(frozen), frozen), where


def test_format_1_reads_to_the_frozen_values():
    plan, agency = load_client(Project.at(FROZEN), "every-key")
    assert_holds(plan.model_dump(mode="json"), json.loads((FROZEN / "values.json").read_text("utf-8")))
    assert plan.brand.logo == agency.brand.logo == (FROZEN / "plans/logos/mark.svg").resolve()
    assert (agency.name, agency.site_url) == ("Frozen Agency", "https://agency.example/plans/")
    assert agency.brand.colour == "#112233"
    assert agency.defaults == {"currency": "EUR", "owner": "Agency desk"}


def test_later_keys_of_format_1_read_to_the_frozen_values():
    checked = check_agency(Project.at(ADDITIONS))
    assert (checked.agency.also_publish, checked.findings) == (("robots.txt", ".well-known/security.txt"), ())


def test_later_keys_of_a_plan_read_to_the_frozen_values():
    plan, agency = load_client(Project.at(ADDITIONS), "later-keys")
    assert_holds(plan.model_dump(mode="json"), json.loads((ADDITIONS / "values.json").read_text("utf-8")))
    assert agency.tried_live == "Tried in three ad accounts."


def test_the_audits_keys_read_to_the_frozen_values():
    plan, _ = load_client(Project.at(ADDITIONS), "audit-keys")
    assert_holds(plan.model_dump(mode="json"), json.loads((ADDITIONS / "audit.json").read_text("utf-8")))


def test_format_1_renders():
    plan, agency = load_client(Project.at(FROZEN), "every-key")
    site = render_client(plan, agency, ApprovalStatus(), Templates(FROZEN, plan.language))
    assert {f"events/{key}.md" for key in plan.events} <= set(site.files)


def test_every_key_is_in_a_frozen_fixture():
    files = {file: yaml.safe_load(file.read_text("utf-8")) for file in FIXTURES.glob("*/plans/*.yaml")}
    agencies = [typed for file, typed in files.items() if file.stem == "_agency"]
    plans = [typed for file, typed in files.items() if file.stem != "_agency"]
    assert {key for agency in agencies for key in agency} == set(AGENCY.keys)
    assert {key for plan in plans for key in plan} == set(PLAN.keys)
    assert {key for plan in plans for event in plan["events"].values() for key in event} == set(EVENT.keys)


@pytest.mark.parametrize("number", ["2", "10", "1.1"])
def test_a_newer_format_asks_for_an_upgrade_and_nothing_else(tmp_path, number):
    (finding,) = checked(tmp_path, f"funnels: []\nformat: {number}\n").findings
    assert (finding.rule, finding.line, finding.fix) == ("newer-format", 2, "Upgrade pixelplan.")


def test_the_documented_plan_passes(tmp_path):
    first_example = FORMAT_PAGE.read_text("utf-8").split("```yaml\n")[1].split("```")[0]
    assert checked(tmp_path, first_example).findings == ()
