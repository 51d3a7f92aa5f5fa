"""Chromium records our own code under a pixel that Meta restricts, or that has a gateway."""

import json

import pytest

from pixelplan.render.browser.scripts import pixel_script
from pixelplan.render.browser.tag import script_tag
from pixelplan.render.templates import Templates
from pixelplan.verify.verdict import verify_recording
from support.projects import HOST, ROOT, event, plan, read_plan, write_project
from support.web import Web
from verify.hars import errors, results, rules
from verify.waiting import hit_waiter

SITE = f"https://{HOST}"
PLAN = plan(
    no_pixel_on=["/portal/*"],
    events={
        "tap": event(send="Contact", when="phone_link", on_pages="/quote", params={"branch": "north"}),
        "quote": event(when={"thank_you_page": {"id": "/thanks", "coming_from": "/quote"}}),
    },
)
BODY = """<script>pixelplan.setConsent(true)</script><iframe src="/portal/chat"></iframe>
<a id="call" href="tel:+442079460000" onclick="event.preventDefault()">Call</a>
<a id="send" href="/thanks">Send</a>"""

pytestmark = pytest.mark.standin_only


@pytest.mark.parametrize("gateway", [False, True])
def test_a_restricted_pixel_passes_and_fails_a_plan_that_excludes_its_page(browser, tmp_path, gateway):
    root, file = write_project(tmp_path, {"client": PLAN}), tmp_path / "visit.har"
    checked = read_plan(root, "client")
    block = script_tag(checked, pixel_script(checked, Templates(ROOT)))
    with browser.new_context(record_har_path=file) as context:
        web = Web(context)
        context.add_init_script(f"__metaConfig = {json.dumps({'restricted': True, 'gateway': gateway})}")
        web.serve(f"{SITE}/portal/chat", "<p>A frame")
        web.serve("https://fallback.example/events", "")
        for path in ("/", "/quote", "/thanks"):
            web.serve(SITE + path, f"<!doctype html><body>{block}{BODY}")
        page = context.new_page()
        settle = hit_waiter(page, web)

        page.goto(f"{SITE}/")
        settle(1)
        page.goto(f"{SITE}/quote")
        settle(2)
        page.click("#call")
        settle(3)
        page.click("#send")
        settle(5)
        assert web.asked_for("https://gateway.example/events") == gateway

    verdict = verify_recording(checked, file, "granted", {"tap": 1, "quote": 1, "PageView": 3})
    assert (rules(verdict), len(verdict.faults)) == (["restricted-pixel"], 1)
    assert results(verdict) == {"tap": ("passed", 1), "quote": ("passed", 1)}

    stricter = plan(no_pixel_on=["/thanks"], events={"tap": PLAN["events"]["tap"]})
    write_project(root, {"client": stricter})
    verdict = verify_recording(read_plan(root, "client"), file, "granted", {})
    assert errors(verdict) == ["hit-on-excluded-page", "unplanned-event"]
    assert {fault.page for fault in verdict.faults if fault.page} == {f"{HOST}/thanks"}
