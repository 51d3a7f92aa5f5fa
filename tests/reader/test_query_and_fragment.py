"""Paths with a query or a fragment: `hash_routes`, and the `where` that the warning offers."""

import re

import pytest

from pixelplan.check.project import load_client
from pixelplan.diagnostics.rule import example
from pixelplan.plan.project import Project
from support.projects import write_project
from support.typed_plans import clean_plan, completed, findings, project_findings

ROUTED = "hash_routes: true\n"


def page(address, trigger="thank_you_page"):
    return example(send="Contact", when=f'{{{trigger}: "{address}"}}')


def trigger_of(plan):
    return plan.events["inquiry"].when[0]


@pytest.mark.parametrize(
    "address",
    [
        "/app/thanks",
        "/app/#/thanks",
        "/app#/thanks/",
        "/app/#!/thanks",
        "https://example.com/app/#/thanks",
        "#/app/thanks",
    ],
)
def test_a_route_is_typed_either_way_above_or_below_the_setting(tmp_path, address):
    for part in (ROUTED + page(address), page(address) + ROUTED):
        assert trigger_of(clean_plan(tmp_path, part)).arguments == ("/app/thanks",)


def test_every_key_with_paths_reads_routes(tmp_path):
    plan = clean_plan(tmp_path, 'no_pixel_on: "/#/account/*"\n' + example(on_pages="/#/quote") + ROUTED)
    assert (plan.no_pixel_on, plan.events["inquiry"].on_pages) == (("/account/*",), ("/quote",))


def test_the_setting_is_inherited(tmp_path):
    agency = "defaults: {no_pixel_on: /#/account, hash_routes: true}"
    write_project(tmp_path, {"_agency": agency, "client": completed(page("/app/#/thanks"))})
    plan, _ = load_client(Project.at(tmp_path), "client")
    assert (trigger_of(plan).arguments, plan.no_pixel_on) == (("/app/thanks",), ("/account",))


@pytest.mark.parametrize("own", ["false", "null"])
def test_a_plan_can_cancel_the_inherited_setting(tmp_path, own):
    client = completed(page("/app/#/thanks") + f"hash_routes: {own}")
    (finding,) = project_findings(tmp_path, {"_agency": "defaults: {hash_routes: true}", "client": client})
    assert finding.rule == "address-part-ignored"
    assert "`hash_routes: true`" in finding.fix


def test_an_anchor_is_no_route(tmp_path):
    (finding,) = findings(tmp_path, ROUTED + page("/contact#thanks"))
    assert "`element_shown`" in finding.fix


@pytest.mark.parametrize("trigger", ["thank_you_page", "page"])
@pytest.mark.parametrize(
    ("address", "path", "where"),
    [
        ("/contact?sent=1", "/contact", {"sent": "1"}),
        ("/?page_id=4&utm_source=ad", "/", {"page_id": "4"}),
        ("/contact/?sent&blank=+", "/contact", {"sent": "*", "blank": "*"}),
        ("/paid?session_id={CHECKOUT_SESSION_ID}", "/paid", {"session_id": "*"}),
        ("*/done?a=null&a=2&b=x,y", "*/done", {"a": "null", "b": "x,y"}),
        (
            "/done?note=Thank+you%3A+%22Ann%22&form[id]=7",
            "/done",
            {"note": 'Thank you: "Ann"', "form[id]": "7"},
        ),
        ("/done?odd name=1&ok=true#top", "/done", {"ok": "true"}),
        ("/app/?a=1#/done?b=2", "/app/done", {"a": "1", "b": "2"}),
    ],
)
def test_the_offered_spelling_can_be_pasted(tmp_path, trigger, address, path, where):
    (finding,) = findings(tmp_path, ROUTED + page(address, trigger))
    (spelling,) = re.findall("`(.*)`", finding.fix)
    read = trigger_of(clean_plan(tmp_path, ROUTED + example(send="Contact", when=spelling)))
    assert (read.name, read.arguments) == (trigger, (path,))
    assert {condition.path: condition.values[0] for condition in read.where} == where
