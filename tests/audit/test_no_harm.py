"""What must never leave the audit's browser. The proxy would see it if it did."""

from urllib.parse import parse_qsl

import pytest

from audit.sites import every_page, on_site
from support.projects import ROOT

STAGING = "option --url https://staging.shop.example/\n"
STEPS = (
    "plan events.quote.audit: {steps: [{fill: '#email', with: test@shop.example}, "
    "{select: '#topic', with: New roof}, {check: '#terms'}, {click: '#send'}]}\n"
)
REPORTS = (
    "https://region1.google-analytics.com/g/collect?v=2",
    "https://www.google.de/pagead/1p-conversion/123/",
    "https://googleads.g.doubleclick.net/pagead/viewthroughconversion/123/",
    "https://www.googletagmanager.com/td?id=G-1",
    "https://shop.example/metrics/x?v=2&tid=G-AB12CD34EF",
    "https://bat.bing.com/action/0",
)
HIT = "https://www.facebook.com/tr/?id=1000000000000009&ev=PageView"
SENDS = (
    "".join(f'<img src="{address}">' for address in REPORTS)
    + '<script src="https://www.googletagmanager.com/gtm.js?id=GTM-1"></script><img src="/counter">'
    + f"<script>addEventListener('pagehide', () => {{ navigator.sendBeacon('{HIT}'); "
    f"fetch('{HIT}', {{keepalive: true}}) }}); "
    f"new Worker(URL.createObjectURL(new Blob([`fetch('{HIT}')`])))</script>"
)


def posted(audited):
    return [request for request in audited.web.requests if request.body and "shop.example" in request.host]


@on_site(every_page(f"[gateway] [block] [banner] {SENDS}") + f"/counter: 302 {HIT}")
def test_no_hit_leaves_by_any_route(audited):
    assert audited.statuses["tap"] == "passed"
    assert {request.host for request in audited.web.to_meta} == {"connect.facebook.net"}
    assert not audited.asked_for("gateway.example") and not audited.asked_for("fallback.example")
    assert not [address for address in REPORTS if audited.asked_for(address)]
    assert audited.asked_for("/gtm.js") and audited.asked_for("/counter")


@on_site(
    "plan events.more: {send: {custom: Brochure}, when: {click: .brochure}, means: Its link was clicked.}\n"
    "plan events.press: {send: {custom: Pressed}, when: {click: '#send'}, means: Send was pressed.}\n"
    "plan events.back: {send: {custom: CallBack}, when: {click: '#back'}, means: The button was pressed.}\n"
    "plan events.chat: {send: {custom: Chat}, when: {whatsapp_link: {within: footer}}, means: A tap.}\n"
    "plan events.quote.on_pages: null\nplan audit: {pages: [/quote]}\n"
    "/quote: [block] [banner] [form 412] <button id=back onclick=\"fetch('/call-me')\">Call me</button> "
    "<a class=brochure href=/contact-brochure onclick=\"history.pushState(0, '', href)\">Brochure</a> "
    "<footer><a href=https://wa.me/15550100 target=_blank onclick=\"fetch('/order'); window.open(href); "
    "setTimeout(() => location = '/brochure', 100)\">Chat</a></footer>"
)
def test_links_and_buttons_are_tapped_and_nothing_follows(audited):
    assert [audited.statuses[key] for key in ("more", "press", "back", "chat")] == ["passed"] * 4
    assert {hit["page"] for one in audited.report["actions"][3:] for hit in one["hits"]} == {
        "shop.example/quote"
    }
    assert not [
        part for part in ("brochure", "/order", "/call-me", "/submit", "wa.me") if audited.asked_for(part)
    ]


@on_site(
    STEPS + "/thanks: [block] [banner] <form id=own method=post action=/submit><input name=a></form>"
    "<script>own.submit()</script>"
)
def test_no_form_is_sent_on_a_live_host(audited):
    assert (posted(audited), audited.statuses["quote"]) == ([], "not_seen")


@on_site(STAGING)
def test_no_form_is_sent_without_steps(audited):
    assert (posted(audited), audited.statuses["quote"], audited.report["site"]) == ([], "not_seen", "staging")
    assert not audited.asked_for("//shop.example")


@pytest.mark.parametrize(
    "audited", [STAGING + STEPS, "option --submit\n" + STEPS], indirect=True, ids=["staging", "live"]
)
def test_steps_send_the_form_once(audited):
    (request,) = posted(audited)
    assert dict(parse_qsl(request.body.decode())) == {
        "email": "test@shop.example",
        "topic": "b",
        "terms": "on",
    }
    assert (audited.rules, audited.statuses["quote"]) == (set(), "passed")


@on_site(STAGING + STEPS + "/quote: [block] [banner] [form 412] <script>nextPage = '/thanks'</script>")
def test_a_thank_you_page_that_the_steps_reach_is_not_opened_again(audited):
    assert audited.rules == set()
    assert [action["count"] for action in audited.report["actions"]] == [1, 1, 1]


@on_site(
    STAGING + STEPS + "/quote: [block] [banner] [form 412] <script>nextPage = '/thanks'</script>\n"
    "/thanks: [banner]"
)
def test_a_thank_you_page_that_the_steps_reach_is_judged(audited):
    assert audited.finding("no-block")["page"] == "staging.shop.example/thanks"


@on_site(STAGING + STEPS + "https://staging.shop.example/quote: 302 https://shop.example/quote")
def test_staging_that_leads_to_the_live_site_sends_no_form(audited):
    assert (posted(audited), audited.statuses["quote"]) == ([], "not_seen")


@on_site(STAGING + STEPS + "/quote: [block] [banner] [form 412 that posts to the live site]")
def test_a_staging_form_is_kept_from_the_live_site(audited):
    assert posted(audited) == []
    assert "only with --submit" in audited.finding("step-failed")["message"]


@on_site("option --max-pages 2\n")
def test_the_limit_on_pages(audited):
    assert not audited.asked_for("/thanks")
    assert audited.finding("page-not-seen")["message"].endswith("left out 1: /thanks")
    assert audited.statuses["signup"] == "not_seen"


@on_site("option --timeout 12\n/quote: [block] <script>while (true);</script>")
def test_the_limit_on_time(audited):
    assert (audited.report["verdict"], audited.report["installed"]) == ("unreachable", None)
    assert audited.finding("site-unreachable")["message"] == "The audit did not finish within 12 seconds."


@pytest.mark.parametrize("name", ["phone_link", "email_link", "sms_link", "whatsapp_link"])
def test_the_audit_taps_the_links_that_the_block_counts(name):
    adapter = (ROOT / f"templates/snippets/triggers/{name}.js").read_text("utf-8")
    pattern = adapter[adapter.index("/^") : adapter.rindex("/i") + 2]
    own = (ROOT / "generator/pixelplan/audit/in_page.js").read_text("utf-8")
    assert f"{name}:{pattern}" in "".join(own.split())
