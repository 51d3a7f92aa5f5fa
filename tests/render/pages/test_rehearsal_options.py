"""The "Try it" panel for plans with conditions, paths, routes, matching and a mirror."""

import hashlib

import pytest

from support.accessibility import serious_violations
from support.projects import build, event, plan, write_project
from support.rehearsal import panels, press

pytestmark = pytest.mark.slow

NO_MATCH = "The signal does not hold the values that the plan asks for."
OTHER_REFERRER = "The action is withheld: The visitor does not come from a page that the plan lists."
ONLY_A_VIEW = "Meta receives PageView"
NOT_ANNOUNCED = "Nothing is announced, since Google's tools may already have this success."
MARKUP = "<img src=x onerror=hacked=1>"
HASHED = "With this event alone, as SHA-256 hashes:"
PAID = {"id": "/paid", "where": {"status": "ok"}, "coming_from": ["/pay/*", "pay.example"]}
FIELDS = {
    "email": {"field": 'form.quote input[name="wpforms[fields][1]"]'},
    "phone": {"field": "label + #tel\\:1"},
    "country": {"field": "select[name=country]"},
}
SIGNALS = {
    "pushed": event(
        when={"datalayer": {"id": "sent", "where": {"form.id": ["news", "other", "quote"], "step": "*"}}},
        params={"form": {"one_of": ["quote", "repair"], "from": "form.id"}},
    ),
    "raised": event(when={"dom_event": {"id": "sent", "where": {"ok": "true", "label": MARKUP}}}),
    "framed": event(
        when={"frame_message": {"origin": "https://tool.example", "where": {"booking.state": "done"}}},
        server={"from": "booking.id"},
    ),
    "called": event(
        when={"datalayer": {"id": "lead", "gtag": True, "where": {"kind": MARKUP}}},
        estimate={"from": "lead.margin", "basis": "The margin"},
    ),
    "order": event(
        send="Purchase",
        when={"datalayer": {"id": "purchase", "where": {"shop.items.*.kind": "panel", "shop.money": "EUR"}}},
        value={"from": "shop.totals.1", "currency_from": "shop.money"},
        params={"content_ids": {"type": "list", "from": "shop.items.*.id"}},
        server={"from": "shop.order"},
    ),
    "link": event(
        when={"click": ".brochure"},
        params={name: {"from_page": name} for name in ("path", "link_text", "link_url")},
        on_pages=["/offers"],
    ),
    "mailed": event(when="email_link", params={"link": {"from_page": "link_url"}}),
    "by-code": event(match={"email": "code"}),
    "by-path": event(when={"datalayer": "joined"}, match={"email": {"from": "user.email"}}),
    "by-field": event(when={"wpforms": 7}, match=FIELDS),
    "by-position": event(when={"wpforms": 8}, match={"email": {"field": "form input:nth-child(3)"}}),
}
PAGES = {
    "paid": event(when={"thank_you_page": PAID}),
    "returned": event(when={"thank_you_page": {"id": "/back", "coming_from": "*.pay.example"}}),
    "sent": event(when={"page": {"id": "/", "where": {"sent": "*"}}}),
}
MIRRORED = {
    "quote": event(
        also_called={"GA4": "generate_lead"}, google_ads="AW-100000001/Label1", match={"email": "code"}
    ),
    "news": event(
        send="nothing",
        when={"datalayer": {"id": "sent", "where": {"form": "news"}}},
        also_called={"GA4": "news"},
    ),
    "tap": event(send="nothing", when="phone_link", also_called={"GA4": "call"}),
    "thanks": event(when=[{"thank_you_page": PAID}, {"wpforms": 7}], also_called={"GA4": "thanks"}),
    "paused": event(status="paused", also_called={"GA4": "old"}),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    typed = event(when={"thank_you_page": "/done"}, match={"email": {"field": "#email"}})
    plans = {
        "signals": plan(events=SIGNALS),
        "pages": plan(events=PAGES),
        "app": plan(single_page_app=True, events=PAGES),
        "hash": plan(hash_routes=True, events={**PAGES, "typed": typed}),
        "everywhere": plan(events={"seen": event(send="ViewContent", when={"page": "/*"})}),
        "datalayer": plan(mirror="datalayer", events=MIRRORED),
        "gtag": plan(mirror="gtag", consent="google_consent_mode", events=MIRRORED),
    }
    return build(write_project(tmp_path_factory.mktemp("rehearsal"), plans))


@pytest.fixture
def panel(web, site):
    yield from panels(web, site)


def after_a_yes(panel, *buttons):
    return press(panel, "Accept", *buttons)[1:]


def hash_of(text):
    return hashlib.sha256(text.encode()).hexdigest()[:8] + "…"


@pytest.mark.parametrize(
    ("key", "received"),
    [
        ("pushed", "Lead form: quote, eventID: 101"),
        ("raised", "Lead eventID: 101"),
        ("framed", "Lead eventID: 101"),
        ("called", "Lead currency: USD, value: 25, eventID: 101"),
        ("order", "Purchase currency: EUR, content_ids: example, value: 25, eventID: 101"),
        ("link", "Lead path: /offers, link_text: Example link, link_url: https://client.example/example"),
        ("mailed", "Lead Left out, since it is missing, invalid or personal: link"),
    ],
)
def test_a_success_counts_once_with_its_values_and_no_failure_counts(panel, key, received):
    success, *failures = after_a_yes(panel("signals", key), "Succeed", *["Fail"] * 5)
    assert success == f"Meta receives {received}"
    assert [text for text in failures if "Nothing is sent" not in text] == []


def test_fail_breaks_each_condition_in_turn_before_the_triggers_own_failures(panel):
    assert after_a_yes(panel("signals", "pushed"), "Fail", "Fail", "Fail") == [
        f"Played: The same signal comes with form.id: other-1. Nothing is sent {NO_MATCH}",
        f"Played: The same signal comes without step. Nothing is sent {NO_MATCH}",
        "Played: The site reports another event. Nothing is sent No success was reported.",
    ]


def test_a_gtag_call_and_a_push_are_played_apart(panel):
    called = panel("signals", "called")
    labels = called.locator("option").all_inner_texts()
    assert labels == [f"Call of gtag lead (kind: {MARKUP})", f"Data layer event lead (kind: {MARKUP})"]
    called.locator("select").select_option(label=labels[1])
    assert "Meta receives Lead" in after_a_yes(called, "Succeed")[0]


def test_the_gtag_scene_makes_a_call_and_no_push(panel):
    called = panel("signals", "called")
    called.page.evaluate("""const code = document.querySelector('#code-wired code');
      code.textContent = code.textContent.replace('</script>', 'self.layer = window.dataLayer</script>')""")
    after_a_yes(called, "Succeed")
    frame = called.locator("iframe").element_handle().content_frame()
    assert frame.evaluate("layer.map((entry) => [String(entry), entry[1]])") == [
        ["[object Arguments]", "lead"]
    ]


@pytest.mark.parametrize("client", ["pages", "app", "hash"])
def test_a_page_counts_only_with_its_query_and_from_a_listed_page(panel, client):
    assert after_a_yes(panel(client, "paid"), "Succeed", *["Fail"] * 5) == [
        "Meta receives Lead + PageView",
        f"Played: The page is opened without status in its address. {ONLY_A_VIEW}",
        f"Played: The page is opened with status=other in its address. {ONLY_A_VIEW}",
        f"Played: The page is opened from a bookmark. {ONLY_A_VIEW} {OTHER_REFERRER}",
        f"Played: The page is reached from another site. {ONLY_A_VIEW} {OTHER_REFERRER}",
        f"Played: Another page is opened. {ONLY_A_VIEW}",
    ]
    for key in ("returned", "sent"):
        said = after_a_yes(panel(client, key), "Succeed", "Fail", "Fail")
        assert [text.count("Lead") for text in said] == [1, 0, 0], key


def test_fail_plays_no_other_page_where_every_page_counts(panel):
    said = after_a_yes(panel("everywhere", "seen"), "Fail")
    assert said == ["Nothing is sent Every page counts, so there is no failure to play."]


@pytest.mark.parametrize(
    ("client", "key", "more"),
    [
        ("signals", "by-code", ""),
        ("signals", "by-path", ""),
        ("signals", "by-field", f", ud[ph]: {hash_of('15555550100')}, ud[country]: {hash_of('us')}"),
        ("hash", "typed", ""),
    ],
)
def test_details_go_as_hashes_with_that_event_alone_and_only_after_a_yes(panel, client, key, more):
    refused, *_, success = press(panel(client, key), "Refuse", "Succeed", "Accept", "Succeed")[1:]
    assert refused == "Nothing is sent There is no consent for marketing."
    assert (
        success.split(HASHED)[1].removesuffix(" + PageView") == f" ud[em]: {hash_of('ada@example.com')}{more}"
    )
    assert success.startswith("Meta receives Lead") and success.count(HASHED) == 1


def test_a_field_that_cannot_be_imitated_is_named(panel):
    [said] = after_a_yes(panel("signals", "by-position"), "Succeed")
    assert said.startswith("Meta receives Lead") and HASHED not in said
    assert said.endswith("cannot imitate this field. Test it on the real site: form input:nth-child(3)")


def test_an_announcement_stands_apart_and_follows_no_refusal(panel):
    quote = panel("datalayer", "quote")
    _, refused, _, allowed, failed = press(quote, "Refuse", "Succeed", "Accept", "Succeed", "Fail")
    announced = "The data layer receives generate_lead pixelplan_action: quote, event_id:"
    assert refused == (
        f"Nothing goes to Meta There is no consent for marketing. {announced} 101 "
        "Google's consent mode decides what Google's tags do with it."
    )
    hashes = f"{HASHED} ud[em]: {hash_of('ada@example.com')}"
    assert allowed == f"Meta receives Lead eventID: 102 {hashes} {announced} 102"
    assert "receives" not in failed
    assert serious_violations(quote.page) == {}


def test_googles_tag_gets_the_event_and_the_conversion(panel):
    [said] = after_a_yes(panel("gtag", "quote"), "Succeed")
    assert said.split(" Google's tag receives ")[1:] == [
        "generate_lead event_id: 101, pixelplan_action: quote",
        "conversion send_to: AW-100000001/Label1, transaction_id: 101, pixelplan_action: quote",
    ]


@pytest.mark.parametrize("client", ["datalayer", "gtag"])
def test_an_action_that_meta_does_not_get_is_only_announced(panel, client):
    success, failure = after_a_yes(panel(client, "news"), "Succeed", "Fail")
    assert success.startswith("Nothing goes to Meta The plan announces this action to Google's tools only.")
    assert success.count("receives news") == 1
    assert failure.endswith(NO_MATCH)
    first, second = after_a_yes(panel(client, "tap"), "Succeed", "Succeed")
    assert "receives call" in first
    assert second.endswith(NOT_ANNOUNCED)


def test_a_thank_you_page_that_may_follow_its_form_is_announced_only_after_a_yes(panel):
    refused, _, allowed = press(panel("datalayer", "thanks"), "Succeed", "Accept", "Succeed")
    assert refused.endswith(NOT_ANNOUNCED)
    assert allowed.endswith("The data layer receives thanks pixelplan_action: thanks")


def test_an_action_that_is_not_live_has_no_rehearsal(panel, site):
    assert panel("datalayer", "paused").count() == 0
    assert '"paused"' not in (site / "clients/datalayer/rehearsal.js").read_text("utf-8")
