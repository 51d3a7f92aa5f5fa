"""The table's headline cases from end to end: pasted code, Meta's stand-in, and `verify` on the hit."""

import pytest

from support.pages import code_on_page
from support.projects import HOST, ROOT

OLD_WRAPPER = ROOT / "tests/browser/fixtures/release-0.1.0/data/wrapper.html"


def hit_of(web, code, query, name, call):
    web.serve(f"https://{HOST}/", f"<!doctype html><head>{code}</head>")
    page = web.context.new_page()
    page.goto(f"https://{HOST}/{query}")
    with page.expect_response(lambda response: f"ev={name}&" in response.url):
        page.evaluate(f"pixelplan.setConsent(true); pixelplan.track({call})")
    (hit,) = web.sent(name)
    return hit


def parameters(hit):
    return {name[3:-1]: value for name, value in hit.items() if name.startswith("cd[")}


def test_the_hit_holds_nothing_private_and_passes_verify(web, agreement_sites, faults_in):
    block = code_on_page(agreement_sites / "strip/install.html", "install")
    query = "?first_name=Jo&utm_content=spring@9x16.mp4&reset_password_token=Zx81&email=ada%40b.example"
    call = "'typed', { topic: '0171 2345678', tags: ' a, b,' }, { eventID: '555-555-0100' }"
    hit = hit_of(web, block, query, "Lead", call)
    assert hit["dl"] == f"https://{HOST}/?utm_content=spring@9x16.mp4"
    assert parameters(hit) == {"tags": '["a","b"]'}
    assert faults_in("Lead", hit["dl"], parameters(hit), eid=hit["eid"]) == []


@pytest.mark.parametrize("wrapper", ["current", "released"])
def test_an_amount_keeps_its_currency_with_either_wrapper(web, agreement_sites, faults_in, wrapper):
    site = agreement_sites / "strip"
    code = (
        OLD_WRAPPER.read_text("utf-8")
        if wrapper == "released"
        else code_on_page(site / "consent.html", "wrapper")
    )
    code += code_on_page(site / "events/order.html", "wired")
    hit = hit_of(web, code, "", "Purchase", "'order', { value: 39000, currency: 'HUF' }, { eventID: 7 }")
    assert parameters(hit) == {"value": "39000", "currency": "HUF"}
    assert faults_in("Purchase", hit["dl"], parameters(hit), eid=hit["eid"]) == []
