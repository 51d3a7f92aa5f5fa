"""pixel.d.ts judged by the real compiler, and the recipe's handler run in Chromium."""

import json
import subprocess

import pytest

from render.exports.compiler import compile_errors
from render.plans_under_test import AWKWARD
from support.pages import code_on_page
from support.projects import HOST, NODE_MODULES

ORDER = "{ content_ids: ['a'], gift: true, tier: 'plus', value: 5 }"
ACCEPTED = [
    f"pixelplan.track('order', {ORDER}, {{ eventID: 'a' }})",
    f"window.pixelplan.track('order', {ORDER}, {{ eventID: 7, done: (sent) => sent === true }})",
    f"pixelplan.track('awkward-text', {{ kind: {json.dumps(AWKWARD)} }}, {{ eventID: 'a' }})",
    f"pixelplan.track('order', {{ ...{ORDER}, currency: 'HUF' }}, {{ eventID: 'a' }})",
    "pixelplan.status().fingerprint?.length",
    "pixelplan.track('newsletter')",
    "pixelplan.track('newsletter', {}, { done() {} })",
    "pixelplan.track('quote', { topic: undefined })",
    "pixelplan.setConsent(pixelplan.status().consent === 'granted')",
]
REJECTED = {
    "a wrong key": "pixelplan.track('newsleter')",
    "a key with no browser code": "pixelplan.track('won')",
    "an unknown parameter": "pixelplan.track('quote', { email: 'a' })",
    "a parameter where there are none": "pixelplan.track('newsletter', { topic: 'a' })",
    "a fixed parameter": "pixelplan.track('awkward-text', { kind: 'plain', label: 'a' }, { eventID: 'a' })",
    "a currency with no amount": "pixelplan.track('quote', { currency: 'HUF' })",
    "a fingerprint that may be missing": "pixelplan.status().fingerprint.length",
    "a wrong choice": "pixelplan.track('awkward-text', { kind: 'fancy' }, { eventID: 'a' })",
    "a wrong type": f"pixelplan.track('order', {{ ...{ORDER}, value: '5' }}, {{ eventID: 'a' }})",
    "a missing parameter": "pixelplan.track('awkward-text', {}, { eventID: 'a' })",
    "no options": f"pixelplan.track('order', {ORDER})",
    "no id": f"pixelplan.track('order', {ORDER}, {{}})",
    "an id that may be missing": f"pixelplan.track('order', {ORDER}, {{ eventID: [''].pop() }})",
    "a misspelt id": "pixelplan.track('newsletter', {}, { eventId: 'a' })",
    "consent as text": "pixelplan.setConsent('yes')",
}


@pytest.fixture(scope="module")
def errors(clients, tmp_path_factory):
    sources = {
        "accepted.ts": ";\n".join(ACCEPTED),
        "rejected.ts": ";\n".join(REJECTED.values()),
        "submit.ts": code_on_page(clients / "shop/install.html", "typed-call"),
    }
    return compile_errors(tmp_path_factory.mktemp("types"), clients / "shop", sources)


def test_right_calls_and_the_recipe_compile(errors):
    assert {place: message for place, message in errors.items() if place[0] != "rejected.ts"} == {}


@pytest.mark.parametrize("mistake", REJECTED)
def test_a_wrong_call_is_rejected(errors, mistake):
    assert ("rejected.ts", list(REJECTED).index(mistake) + 1) in errors


@pytest.mark.parametrize("client", ["brightdesk", "members"])
def test_other_plans_compile_even_with_no_browser_action(clients, tmp_path, client):
    errors = compile_errors(
        tmp_path, clients / client, {"use.ts": "pixelplan.status();\npixelplan.track('x');"}
    )
    assert list(errors) == [("use.ts", 2)]


def transpiled(page, block, *options):
    command = [NODE_MODULES / ".bin/esbuild", "--loader=tsx", *options]
    return subprocess.run(
        command, input=code_on_page(page, block), capture_output=True, text=True, check=True
    ).stdout


def test_the_layout_is_valid_tsx_and_keeps_the_banners_blocker_off(clients):
    layout = transpiled(clients / "brightdesk/install.html", "next-layout")
    assert '{ src: "/pixel.min.js", "data-ot-ignore": true }' in layout


def test_the_recipes_handler_reports_a_success_only(clients, web):
    handler = transpiled(clients / "shop/install.html", "typed-call", "--format=iife", "--global-name=app")
    web.serve(f"https://{HOST}/pixel.min.js", clients / "shop/downloads/pixel.min.js")
    web.serve(f"https://{HOST}/", f'<script src="/pixel.min.js"></script><script>{handler}</script>')
    page = web.context.new_page()
    page.goto(f"https://{HOST}/")
    page.evaluate("pixelplan.setConsent(true)")
    with page.expect_response(lambda response: "eid=saved" in response.url):
        for status, name in ((422, "refused"), (200, "saved")):
            answer = {"id": name, "params": {"value": 5}}
            page.route("**/api/order", lambda route, _, s=status, a=answer: route.fulfill(status=s, json=a))
            page.evaluate("app.submit(new FormData())")
    assert [(hit["eid"], hit["cd[value]"]) for hit in web.sent("Purchase")] == [("saved", "5")]
