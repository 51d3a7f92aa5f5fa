"""`where`, `from`, `gtag`, `frame_message` and `from_page` read what real sites hand over."""

import json

import pytest

from browser.test_released_code import released
from browser.tracking_plans import TOOL
from browser.visit import STUB, YES, script

GTAG = script("window.dataLayer = []; function gtag() { dataLayer.push(arguments) }")
ORDER = {"value": 49, "currency": "eur", "items": [{"item_id": "A1", "item_name": "Kit"}, {"item_id": 7}]}
BOUGHT = {"value": "49", "currency": "EUR", "content_ids": '["A1","7"]', "content_name": "Kit"}


@pytest.fixture
def site(visit, tracking):
    visit.ready(GTAG, tracking.install("nested"), path="/shop?pixelplan_debug=1")
    return visit


def push(visit, *entries):
    visit.run(f"dataLayer.push(...{json.dumps(entries)})")


@pytest.mark.parametrize(
    ("entry", "counted"),
    [
        ({"event": "generate_lead", "form_id": "quote"}, "Lead"),
        ({"event": "generate_lead", "form_id": "footer"}, "Newsletter"),
        ({"event": "generate_lead", "form_id": ["other", "quote"]}, "Lead"),
        ({"event": "generate_lead", "form_id": "Quote"}, None),
        ({"event": "generate_lead", "form_id": "quote-2"}, None),
        ({"event": "generate_lead", "form_id": None}, None),
        ({"event": "generate_lead"}, None),
        ({"event": "step", "wizard": {"step": 2, "valid": True}}, "Step"),
        ({"event": "step", "wizard": {"step": "2", "valid": "true"}}, "Step"),
        ({"event": "step", "wizard.step": 2, "wizard.valid": True}, "Step"),
        ({"event": "step", "wizard": {"step": 2, "valid": False}}, None),
        ({"event": "step", "wizard": {"step": 4, "valid": True}}, None),
        ({"event": "step", "wizard": "2"}, None),
        ({"event": "basket", "items": [{}, {"coupon": "WINTER"}]}, "Coupon"),
        ({"event": "basket", "items": [{}, {"coupon": None}]}, None),
        ({"event": "gtm.click", "gtm.elementId": "offer"}, "Element"),
        ({"event": "later"}, None),
    ],
)
def test_where_on_a_push(site, entry, counted):
    push(site, entry)
    site.expect(PageView=1, **({counted: 1} if counted else {}))


def test_where_reads_this_push_and_no_earlier_one(site):
    push(site, {"form_id": "quote"}, {"event": "generate_lead"})
    site.expect(PageView=1)
    assert "quote withheld (no-match)" in site.debug_lines()


def test_each_step_counts_once_however_fast(site):
    push(site, *({"event": "step", "wizard": {"step": step, "valid": True}} for step in (1, 2, 2, 3)))
    site.expect(PageView=1, Step=3)


def test_what_a_star_matched_is_not_stored(site):
    push(site, {"event": "basket", "items": [{"coupon": "ADA-ONLY"}]})
    site.expect(PageView=1, Coupon=1)
    assert "ADA" not in site.value("JSON.stringify([sessionStorage, document.cookie])")


@pytest.mark.parametrize(("detail", "count"), [({"kind": "demo"}, 1), ({"kind": "job"}, 0), (None, 0)])
def test_where_on_a_browser_event(site, detail, count):
    site.run(f"document.dispatchEvent(new CustomEvent('app:done', {{ detail: {json.dumps(detail)} }}))")
    site.expect(PageView=1, Raised=count)


@pytest.mark.parametrize(
    "report",
    [
        "dataLayer.push({ ecommerce: null }, { event: 'purchase', value: 1, ecommerce: order })",
        "gtag('event', 'purchase', { ecommerce: order })",
        "gtag('event', 'purchase', { ecommerce: order });"
        "dataLayer.push({ event: 'purchase', ecommerce: order })",
        "gtag('event', 'purchase', order)",
        "pixelplan.track('order', { ecommerce: order })",
        "pixelplan.track('order', { value: 49, currency: 'EUR', content_ids: 'A1,7', content_name: 'Kit' })",
    ],
    ids=["push", "gtag", "both", "flat gtag", "track by path", "track by name"],
)
def test_nested_values(site, report):
    site.run(f"const order = {json.dumps(ORDER)}; {report}")
    site.expect(PageView=1, Purchase=1)
    assert site.parameters("Purchase") == BOUGHT


def test_a_track_call_before_the_block_is_read_by_path(visit, tracking):
    visit.ready(
        STUB, script("pixelplan.track('order', { ecommerce: { value: 5 } })"), tracking.install("nested")
    )
    visit.expect(PageView=1, Purchase=1)
    assert visit.parameters("Purchase") == {"value": "5", "currency": "USD"}


@pytest.mark.parametrize(
    "call",
    [
        "dataLayer.push({ event: 'purchase', value: 49 })",
        "dataLayer.push({ event: 'purchase', ecommerce: { value: 49, currency: 'Euro' } })",
        "gtag('event', 'purchase')",
        "gtag('config', 'purchase', { ecommerce: { value: 49 } })",
        "dataLayer.push(['event', 'purchase', { ecommerce: { value: 49 } }])",
        "gtag('event', 'generate_lead', { form_id: 'quote' })",
    ],
    ids=["flat name", "bad currency", "no data", "no event", "a list", "gtag is opt-in"],
)
def test_what_gives_no_hit(site, call):
    site.run(call)
    site.expect(PageView=1)


def test_values_are_read_when_they_are_pushed(visit, tracking):
    visit.open(tracking.install("nested"))
    visit.run(
        "const order = { value: 49 }; dataLayer.push({ event: 'purchase', ecommerce: order });order.value = 1"
    )
    visit.run("pixelplan.setConsent(true)")
    visit.expect(PageView=1, Purchase=1)
    assert visit.parameters("Purchase")["value"] == "49"


@pytest.mark.parametrize(
    ("more", "currency"),
    [({"shop": {"money": "CHF"}, "currency": "EUR"}, "CHF"), ({"currency": "EUR"}, "EUR"), ({}, "USD")],
)
def test_the_currency_and_the_id_by_path(site, more, currency):
    push(
        site, {"event": "priced", "price": {"amount": "12.5"}, "order": {"id": 1042}, "event_id": "x", **more}
    )
    site.expect(PageView=1, Priced=1)
    assert site.parameters("Priced") == {"value": "12.5", "currency": currency}
    assert site.event_ids() == ["1042"]


@pytest.mark.parametrize(("lead", "sent"), [({"worth": 80}, {"value": "80", "currency": "USD"}), ({}, {})])
def test_an_estimate_that_varies_has_no_filler(site, lead, sent):
    push(site, {"event": "scored", "lead": lead})
    site.expect(PageView=1, Scored=1)
    assert site.parameters("Scored") == sent


BOOKED = {"type": "booked", "slot": {"kind": "survey"}}


@pytest.mark.parametrize(
    ("origin", "message", "count"),
    [
        (TOOL, BOOKED, 1),
        (TOOL, json.dumps(BOOKED), 1),
        (TOOL, {"type": "resize"}, 0),
        (TOOL, "{not json", 0),
        (TOOL, "booked", 0),
        ("https://tool.example.other.example", BOOKED, 0),
    ],
)
def test_a_frames_message(visit, tracking, origin, message, count):
    visit.web.serve(f"{origin}/", script(f"parent.postMessage({json.dumps(message)}, '*')"))
    heard = script("addEventListener('message', () => window.heard = true)")
    visit.ready(tracking.install("nested"), heard, body=f'<iframe src="{origin}/"></iframe>')
    visit.until(lambda: visit.value("window.heard"))
    visit.expect(PageView=1, Schedule=count)
    assert [hit["cd[content_name]"] for hit in visit.web.sent("Schedule")] == ["survey"] * count


@pytest.mark.parametrize(
    ("markup", "facts"),
    [
        (
            '<a class="cta" href="../quote?mail=ada@b.example#top"> Get a\n <b id="x">quote</b> </a>',
            {"label": "Get a quote", "target": "https://client.example/quote"},
        ),
        (
            '<a href="https://ada:pw@other.example/a"><img class="cta" id="x" alt="Partner"></a>',
            {"label": "Partner", "target": "https://other.example/a"},
        ),
        ('<button class="cta" aria-label="Chat"><i id="x"></i></button>', {"label": "Chat"}),
        ('<input class="cta" id="x" type="button" value="Send">', {"label": "Send"}),
        (
            '<a href="/prices"><button class="cta" id="x">Prices</button></a>',
            {"label": "Prices", "target": "https://client.example/prices"},
        ),
        ('<a class="cta" id="x" href="/patients/results/8812">Your results</a>', {}),
        ('<div class="cta" id="x">Send <p contenteditable>What I typed</p></div>', {}),
        ('<input class="cta" id="x" value="What I typed">', {}),
        ('<div class="cta" id="x" contenteditable>What I typed</div>', {}),
        ('<a class="cta" id="x" href="mailto:ada@b.example">ada@b.example</a>', {}),
        (f'<div class="cta" id="x">{"a " * 46}ada@b.example</div>', {}),
        (f'<div class="cta" id="x">{"é" * 120}</div>', {"label": "é" * 100}),
    ],
)
def test_facts_about_a_click(visit, tracking, markup, facts):
    stay = script("addEventListener('click', (event) => event.preventDefault())")
    visit.ready(tracking.install("nested"), stay, path="/offers/winter?utm_source=ad", body=markup)
    visit.run("x.click()")
    visit.expect(PageView=1, Clicked=1)
    assert visit.parameters("Clicked") == {"page": "/offers/winter", **facts}


def test_each_link_counts_once_in_a_view(visit, tracking):
    links = "".join(
        f'<a class="cta" id="{name}" href="/{name}.pdf" onclick="return false">Get</a>' for name in "ab"
    )
    visit.ready(tracking.install("nested"), body=links)
    visit.run("a.click(); b.click(); skip(60000); a.click()")
    visit.expect(PageView=1, Clicked=2)
    assert sorted(hit["cd[target]"][-5:] for hit in visit.web.sent("Clicked")) == ["a.pdf", "b.pdf"]


def test_a_tools_own_event_id_is_not_the_id_of_the_success(site):
    post = f"dispatchEvent(new MessageEvent('message', {{ origin: '{TOOL}', data: %s }}));"
    booked = post % "{ type: 'booked', event_id: 555 }"
    site.run(f"{booked} skip(600000); {booked}" + post % """'{"a":ada@example.org'""")
    site.expect(PageView=1, Schedule=2)
    assert site.event_ids() == [] and "ada@" not in str(site.console)


def test_a_messages_event_id_is_read_where_a_server_shares_it(site):
    message = json.dumps(json.dumps({"type": "paid", "event_id": "T-9"}))
    site.run(f"dispatchEvent(new MessageEvent('message', {{ origin: '{TOOL}', data: {message} }}))")
    site.expect(PageView=1, Ticket=1)
    assert site.event_ids() == ["T-9"]


def test_each_value_under_a_star_is_a_success_of_its_own(site):
    push(site, *({"event": "basket", "items": [{"coupon": code}]} for code in "AAB"))
    site.expect(PageView=1, Coupon=2)


def test_the_page_is_the_one_on_which_it_happened(visit, tracking):
    visit.open(tracking.install("nested"), path="/first")
    visit.run("pixelplan.track('placed', { page: '/made-up' }); history.pushState(null, '', '/second')")
    visit.run("pixelplan.setConsent(true)")
    visit.expect(PageView=1, Placed=1)
    assert visit.parameters("Placed") == {"page": "/first"}


def test_a_new_snippet_filters_and_reads_beside_the_first_wrapper(visit, tracking):
    snippets = tracking.event("nested", "quote") + tracking.event("nested", "order")
    visit.open(released("data/wrapper.html"), snippets, YES)
    push(visit, {"event": "generate_lead", "form_id": "footer"}, {"event": "purchase", "ecommerce": ORDER})
    visit.expect(PageView=1, Purchase=1)
    assert visit.parameters("Purchase") == BOUGHT


@pytest.mark.parametrize("wraps", ["before us", "after us"])
def test_a_push_that_tag_manager_wraps_for_one_of_its_templates(visit, tracking, wraps):
    manager = script("""{
      const push = (window.dataLayer ??= []).push;
      dataLayer.push = (value) => push.call(dataLayer, { value, getUntrustedMessageValue: () => value });
    }""")
    scripts = [manager, tracking.install("nested")]
    visit.ready(*(scripts if wraps == "before us" else scripts[::-1]))
    visit.run("dataLayer.push({ event: 'generate_lead', form_id: 'quote' }); skip(5000)")
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize(
    ("key", "name", "sent"),
    [
        ("newsletter", "Newsletter", {}),
        ("step", "Step", {}),
        ("coupon", "Coupon", {}),
        ("raised", "Raised", {}),
        ("order", "Purchase", {"value": "7", "currency": "USD", "content_ids": '["7"]', "content_name": "7"}),
        ("scored", "Scored", {"value": "7", "currency": "USD"}),
        ("placed", "Placed", {"page": "/shop"}),
        ("basket", "Basket", {"num_items": "1"}),
    ],
)
def test_the_example_for_the_sites_developer_counts_once_it_is_filled_in(site, tracking, key, name, sent):
    site.run(tracking.event("nested", key, "usage").replace("undefined", "7"))
    site.expect(PageView=1, **{name: 1})
    assert site.parameters(name) == sent


@pytest.mark.parametrize(("key", "warned"), [("quote", True), ("element", False)])
def test_only_the_example_for_an_outcome_warns_against_the_click(tracking, key, warned):
    assert ("never on the click" in tracking.event("nested", key, "usage")) == warned


def test_the_examples_hints_say_what_belongs_at_each_path(tracking):
    assert "item_id: undefined, /* a text, in each item of the list" in tracking.event(
        "nested", "order", "usage"
    )
    assert "id: undefined /* The id that the server sends" in tracking.event("nested", "priced", "usage")
