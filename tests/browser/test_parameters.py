"""Only declared parameters leave, and shared ids are real."""

import pytest

from browser.visit import YES, script

FIXED = {"content_name": "trial"}
VALUES = [
    ("{ tier: 'team', seats: 3, annual: false }", {"tier": "team", "seats": "3", "annual": "false"}),
    ("{ topic: 'Heat pumps', content_ids: ['a', 2] }", {"topic": "Heat pumps", "content_ids": '["a","2"]'}),
    ("{ value: '19.90', currency: 'EUR' }", {"value": "19.9", "currency": "EUR"}),
    ("{ value: 0 }", {"value": "0", "currency": "USD"}),
    ("{ email: 'ada@b.example', content_name: 'other' }", {}),
    ("{ tier: 'Team', seats: 'many', annual: 'yes', topic: {}, content_ids: [{}] }", {}),
    ("{ topic: 'Mail ada@b.example', content_ids: ['ada@b.example'] }", {}),
    ("{ topic: 'Call +49 30 1234567', content_ids: ['(555) 555-0100'] }", {}),
    ("{ topic: 'x'.repeat(501), seats: true, content_ids: [] }", {}),
    *(
        (f"{{ value: {bad} }}", {})
        for bad in ["-1", "NaN", "Infinity", "'1,50'", "'$5'", "''", "null", "[5]"]
    ),
    ("null", {}),
]


def test_a_bad_or_undeclared_value_is_left_out_and_the_event_still_goes(visit, pasted):
    visit.ready(pasted.install("data"))
    for count, (given, sent) in enumerate(VALUES, 1):
        visit.run(f"skip(3000); pixelplan.track('typed', {given})")
        visit.until(lambda count=count: len(visit.web.sent("Lead")) == count)
        assert visit.parameters("Lead") == FIXED | sent, given


def test_an_estimate_goes_as_value_and_currency(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run("pixelplan.track('estimated', { value: 999 }); pixelplan.track('constructor')")
    visit.expect(PageView=1, Lead=1, Donate=1)
    assert visit.parameters("Lead") == {"value": "12.5", "currency": "USD"}


def test_a_purchase_without_its_value_is_withheld_and_does_not_block_the_real_one(visit, pasted):
    visit.ready(pasted.install("data"))
    visit.run("pixelplan.track('order'); pixelplan.track('order', { value: 'free' })")
    visit.expect(PageView=1)
    visit.run("pixelplan.track('order', { value: 5 })")
    visit.expect(PageView=1, Purchase=1)


def test_a_shared_event_needs_a_real_id(visit, pasted):
    visit.ready(pasted.install("data"))
    bad = "[undefined, null, '', ' ', 'undefined', {}, String({}), NaN, 1.5, 2 ** 53, true, 'ada@b.example']"
    visit.run(
        f"for (const eventID of {bad}) {{ skip(3000); pixelplan.track('shared', {{}}, {{ eventID }}) }}"
    )
    visit.expect(PageView=1)
    visit.run(
        "for (const eventID of [0, 1234, 'A-1', '555-555-0100']) pixelplan.track('shared', {}, { eventID })"
    )
    visit.expect(PageView=1, Lead=4)
    assert sorted(hit["eid"] for hit in visit.web.sent("Lead")) == ["0", "1234", "555-555-0100", "A-1"]


@pytest.mark.parametrize(
    ("query", "hits"), [("total=49.50&order=A7&t=team", 1), ("total=49.50", 0), ("order=A7", 0)]
)
def test_values_and_the_id_come_from_the_query(visit, pasted, query, hits):
    visit.ready(pasted.install("data"), path=f"/receipt?{query}")
    visit.expect(PageView=1, Purchase=hits)
    if hits:
        assert visit.parameters("Purchase") == {"tier": "team", "value": "49.5", "currency": "USD"}
        assert visit.web.sent("Purchase")[0]["eid"] == "A7"


@pytest.mark.parametrize("key", ["shared", "pushed", "raised"])
def test_the_usage_example_sends_nothing_until_it_is_filled_in(visit, pasted, key):
    usage = pasted.event("data", key, "usage")
    visit.ready(pasted.install("data"))
    visit.run(usage)
    visit.expect(PageView=1)
    visit.run(usage.replace(": undefined", ": 42"))
    visit.expect(PageView=1, Lead=1)
    assert visit.web.sent("Lead")[0]["eid"] == "42"
    assert visit.parameters("Lead") == ({} if key == "shared" else {"value": "42", "currency": "USD"})


@pytest.mark.parametrize(
    ("slug", "key", "name", "as_pasted", "filled_in"),
    [
        (
            "data",
            "estimated",
            "Lead",
            {"value": "12.5", "currency": "USD"},
            {"value": "12.5", "currency": "USD"},
        ),
        ("data", "order", "Purchase", None, {"value": "42", "currency": "USD"}),
        ("data", "shared", "Lead", None, {}),
        ("basic", "custom", "GuideOpened", {}, {}),
        ("partner", "custom", "GuideOpened", {}, {}),
    ],
)
def test_the_plain_call_sends_no_filler(visit, pasted, slug, key, name, as_pasted, filled_in):
    plain = pasted.event(slug, key, "plain")
    visit.ready(pasted.wrapper(slug))
    visit.run(plain)
    hits = int(as_pasted is not None)
    visit.expect(PageView=1, **{name: hits})
    if hits:
        assert visit.parameters(name) == as_pasted
    visit.run(plain.replace(": undefined", ": 42").replace("eventID = undefined", "eventID = 42"))
    visit.expect(PageView=1, **{name: hits + 1})
    assert visit.parameters(name) == filled_in


def test_the_plain_call_leaves_currency_out_with_the_value(visit, pasted):
    visit.ready(pasted.wrapper("data"))
    visit.run(pasted.event("data", "typed", "plain"))
    visit.expect(PageView=1, Lead=1)
    assert visit.parameters("Lead") == FIXED


def test_the_console_says_why_only_when_asked(visit, pasted):
    calls = """pixelplan.track('constructor'); pixelplan.setConsent(false); pixelplan.track('typo');
      pixelplan.setConsent(true); pixelplan.track('order', { value: 'ada@b.example' });
      pixelplan.track('shared'); pixelplan.track('limited');
      pixelplan.track('estimated'); pixelplan.track('estimated')"""
    visit.open(pasted.install("data"), script(calls), YES)
    visit.expect(PageView=1, Lead=1)
    assert visit.debug_lines() == []
    visit.open(pasted.install("data"), script("skip(3000);" + calls), YES, path="/debug?pixelplan_debug=1")
    visit.expect(PageView=2, Lead=2)
    assert visit.debug_lines() == [
        "constructor waiting (consent-unknown)",
        "PageView withheld (no-consent)",
        "constructor withheld (no-consent)",
        "typo withheld (unknown-key)",
        "PageView waiting (library-loading)",
        "order trimmed (value)",
        "order withheld (no-value)",
        "shared withheld (no-event-id)",
        "limited withheld (other-page)",
        "estimated waiting (library-loading)",
        "estimated withheld (duplicate)",
        "PageView sent",
        "estimated sent",
    ]
