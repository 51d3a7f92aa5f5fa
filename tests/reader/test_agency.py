"""The agency's settings, and what clients inherit from them."""

import pytest

from pixelplan.check.project import check_project, load_client
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.diagnostics.rule import example
from pixelplan.plan.project import Project
from support.projects import write_project
from support.typed_plans import project_findings


def client(number, more=""):
    own = f"client: C{number}\npixel: 100000000000000{number}\nhosts: example.com\n"
    return f"{own}{more}{example()}publish: listed\n"


def with_defaults(defaults, *more):
    clients = {f"c{number}": client(number, own) for number, own in enumerate(more or ("", ""))}
    return {"_agency": "defaults:\n" + "".join(f"  {line}\n" for line in defaults), **clients}


def test_a_clients_key_replaces_the_default_whole(tmp_path):
    defaults = ["consent: {platform: onetrust, honour_gpc: no}", "owner: Desk", "no_pixel_on: /a"]
    plans = with_defaults(defaults, "no_pixel_on:\n", "consent: cookiebot\nno_pixel_on: null\n")
    project = Project.at(write_project(tmp_path, plans))
    heir, own = (load_client(project, slug)[0] for slug in ("c0", "c1"))
    assert (heir.consent.platform, heir.consent.honour_gpc, heir.no_pixel_on) == ("onetrust", False, ("/a",))
    assert (own.consent.platform, own.consent.honour_gpc, own.no_pixel_on) == ("cookiebot", True, ())
    assert heir.owner == own.owner == "Desk"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("consent: cookybot", "bad-value"),
        ("consnt: manual", "unknown-key"),
        ("consent: {platform: manual", "yaml-syntax"),
        (" consent: manual", "yaml-syntax"),
        ("currency: NGN\n  consent: manual", "currency-not-listed"),
        ("accept: {erly-trigger: Why}\n  consent: manual", "bad-acceptance"),
        ("path: same\n  consent: manual", "shared-path"),
    ],
)
def test_a_finding_in_the_defaults_points_there_once(tmp_path, line, rule):
    (finding,) = project_findings(tmp_path, with_defaults(["owner: Desk", line]))
    assert (finding.rule, finding.file, finding.line) == (rule, "plans/_agency.yaml", 3)


def test_unreadable_settings_neither_hide_nor_cause_findings_in_plans(tmp_path):
    found = project_findings(tmp_path, {"_agency": b"PK\x03\x04", "c": client(1, "goal: sale\n")})
    assert [finding.rule for finding in found] == ["unreadable-file", "unknown-stage"]


def test_no_plan_loads_while_the_settings_have_errors(tmp_path):
    project = Project.at(write_project(tmp_path, with_defaults(["owner: Desk", "consent: cookybot"])))
    with pytest.raises(InvalidPlansError, match=r"_agency\.yaml:3:12"):
        load_client(project, "c0")


def test_an_inherited_acceptance_reaches_only_the_plans_that_need_it(tmp_path):
    defaults = ["owner: Desk", "consent: manual", "accept: {currency-not-listed: Values arrive}"]
    plans = with_defaults(defaults, "", "currency: NGN\n")
    assert project_findings(tmp_path, plans) == ()
    accepted = [load_client(Project.at(tmp_path), slug)[0].accept for slug in ("c0", "c1")]
    assert accepted == [{}, {"currency-not-listed": "Values arrive"}]


@pytest.mark.parametrize("content", ["", "# Later\n", "defaults:\n"])
def test_empty_settings_are_fine(tmp_path, content):
    assert project_findings(tmp_path, {"_agency": content}) == ()


def test_the_settings_may_end_in_yml_but_not_exist_twice(tmp_path):
    project = Project.at(write_project(tmp_path, {"c": client(1)}))
    (project.plans_folder / "_agency.yml").write_text("name: A\ndefaults: {owner: B, consent: manual}\n")
    assert load_client(project, "c")[1].name == "A"
    (project.plans_folder / "_agency.yaml").write_text("defaults: {owner: B, consent: manual}\n")
    assert [finding.file for finding in check_project(project)] == ["plans/_agency.yml"]
