"""Chromium records the code of a plan with `match`, `hash_routes` and `mirror`. `verify` judges it."""

import json

from pixelplan.render.browser.scripts import pixel_script
from pixelplan.render.browser.tag import script_tag
from pixelplan.render.templates import Templates
from support.commands import run_command
from support.projects import HOST, ROOT, event, plan, read_plan, write_project
from support.web import Web
from verify.waiting import hit_waiter

APP = f"https://{HOST}/app/"
PLAN = plan(
    hash_routes=True,
    mirror="datalayer",
    no_pixel_on=["/app/#/account"],
    events={
        "quote": event(
            when={"datalayer": {"id": "sent", "where": {"form.id": "quote"}}},
            on_pages="/app/#/quote",
            estimate={"from": "lead.margin", "basis": "Past sales"},
            match={"email": {"field": "#email"}, "phone": {"from": "lead.phone"}, "calling_code": 44},
            also_called={"GA4": "generate_lead"},
        ),
        "tap": event(
            send="Contact",
            when="phone_link",
            params={"page": {"from_page": "path"}, "label": {"from_page": "link_text"}},
        ),
        "deposit": event(
            send={"custom": "DepositPaid"},
            when={
                "thank_you_page": {
                    "id": "/app/#/paid",
                    "where": {"state": "ok", "token": "*"},
                    "coming_from": "/app/#/quote",
                }
            },
        ),
        "seat": event(status="paused", send="CompleteRegistration", when={"page": "/app/#/quote"}),
    },
)
BODY = """<script>pixelplan.setConsent(true)</script><input id="email">
<a href="tel:+442079460000" onclick="event.preventDefault()">+44 20 7946 0000</a>"""
SENT = "{event: 'sent', form: {id: 'quote'}, lead: {margin: 412.5, currency: 'eur', phone: '020 7946 0123'}}"


def test_our_own_code_passes_and_a_plan_that_it_does_not_follow_fails(browser, tmp_path):
    root, file = write_project(tmp_path, {"client": PLAN}), tmp_path / "visit.har"
    checked = read_plan(root, "client")
    block = script_tag(checked, pixel_script(checked, Templates(ROOT)))
    with browser.new_context(record_har_path=file) as context:
        web = Web(context)
        web.serve(APP, f"<!doctype html><body>{block}{BODY}")
        page = context.new_page()
        settle = hit_waiter(page, web)

        page.goto(f"{APP}#/account")
        page.evaluate("location.hash = '/'")
        settle(1)
        page.evaluate("location.hash = '/quote'")
        settle(2)
        page.fill("#email", "Jo@Mail.example")
        page.evaluate(f"(window.dataLayer = window.dataLayer || []).push({SENT})")
        settle(3)
        page.click("a")
        settle(4)
        page.evaluate("location.hash = '/paid?state=ok&token=s3cret'")
        settle(6)
        page.reload()
        settle(7)

    def verify(*options):
        return json.loads(run_command(root, "verify", "client", file, "--format", "json", *options).stdout)

    report = verify("--expect", "quote=1,tap=1,deposit=1,PageView=4")
    assert report["findings"] == []
    assert [(one["status"], one["count"]) for one in report["actions"]] == [("passed", 1)] * 3 + [
        ("not_live", 0)
    ]
    (lead,), (tap,), _deposit, _seat = (action["hits"] for action in report["actions"])
    assert (lead["page"], lead["match"]) == (f"{HOST}/app/quote", ["email", "phone"])
    assert (tap["parameters"], tap["match"]) == (["page"], [])

    other = (
        json.dumps(PLAN).replace('"phone": {"from"', '"city": {"from"').replace(', "calling_code": 44', "")
    )
    write_project(
        root, {"client": other.replace('"coming_from": "/app/#/quote"', '"coming_from": "/app/pay"')}
    )
    assert {found["rule"] for found in verify()["findings"]} == {
        "undeclared-match",
        "missing-match",
        "wrong-referrer",
    }
