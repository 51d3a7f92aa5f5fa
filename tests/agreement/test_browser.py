"""The table against the minified browser code, and the promise that `verify` accepts what that code sends."""

import re
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agreement import cases
from agreement.cases import ABSENT, INVALID
from pixelplan.plan.personal_data import contact_in, is_private_pair, is_private_text

pytestmark = pytest.mark.slow

PAGE = "https://client.example/page"


@pytest.mark.parametrize("pair", cases.CONTACT + cases.PRIVATE + cases.PERHAPS_PRIVATE)
def test_a_private_pair_is_left_out_and_only_contact_details_can_cost_the_hit(ask, pair):
    # In a fragment, the first question mark starts a route's query.
    for mark in ("?", "#/route?") if "?" in pair else ("?", "#/route?", "#"):
        address = f"{PAGE}{mark}a=1&{pair}&b=2"
        assert ask("call", "cleanAddress", address) == f"{PAGE}{mark}a=1&b=2"
        assert ask("call", "holdsContact", address) == (pair in cases.CONTACT)


@pytest.mark.parametrize("rest", cases.WITHHELD)
def test_what_may_not_be_left_out_costs_the_hit(ask, rest):
    assert ask("call", "holdsContact", ask("call", "cleanAddress", PAGE + rest))


@pytest.mark.parametrize("rest", cases.HARMLESS)
def test_a_look_alike_stays(ask, rest):
    assert ask("call", "cleanAddress", PAGE + rest) == PAGE + rest
    assert not ask("call", "holdsContact", PAGE + rest)


@pytest.mark.parametrize(("name", "value", "read"), cases.VALUES, ids=lambda value: ascii(value)[:30])
def test_a_value(ask, name, value, read):
    outcome = ask("readValues", "typed", {name: value}, "")
    assert outcome["params"] == ({} if read in (ABSENT, INVALID) else {name: read})
    assert outcome["trimmed"] == [name] * (read is INVALID)


@pytest.mark.parametrize(("data", "read"), cases.AMOUNTS, ids=ascii)
def test_an_amount(ask, data, read):
    expected = {} if read is INVALID else dict(zip(("value", "currency"), read, strict=True))
    assert ask("readValues", "order", data, "currency=CHF")["params"] == expected


@pytest.mark.parametrize(
    ("data", "query", "sent"),
    [
        ({}, "total=39000&currency=huf", {"value": 39000, "currency": "HUF"}),
        ({"currency": "CHF"}, "total=5", {"value": 5, "currency": "EUR"}),
        ({}, "total=5&currency=", {"value": 5, "currency": "EUR"}),
        ({}, "total=5&currency=forint", {}),
        ({"value": 7}, "total=5&currency=HUF", {"value": 7, "currency": "EUR"}),
    ],
)
def test_the_currency_comes_from_where_the_value_does(ask, data, query, sent):
    assert ask("readValues", "receipt", data, query)["params"] == sent


@pytest.mark.parametrize(("key", "amount"), [("fixed", 25), ("estimated", 90)])
def test_the_plans_own_amount_keeps_the_plans_currency(ask, key, amount):
    sent = ask("readValues", key, {"value": 1, "currency": "HUF"}, "")["params"]
    assert (sent["value"], sent["currency"]) == (amount, "EUR")


@pytest.mark.parametrize("event_id", cases.EVENT_IDS)
def test_an_id_may_look_like_any_number(ask, event_id):
    assert ask("call", "eventId", event_id) == event_id


# Random text seldom looks like anything, so texts are pieces of the table, glued together.
_KNOWN = [*cases.CONTACT, *cases.PRIVATE, *cases.HARMLESS, *cases.PHONE_NUMBERS, *cases.OTHER_PERSONAL_TEXTS]
_PIECES = st.one_of(
    st.sampled_from(sorted({piece for text in _KNOWN for piece in (text, *re.split(r"(\W)", text))})),
    st.text("0123456789 +-./()", max_size=14),
    st.text("=&?#;@%\"',:_ü٣🎾\n\u00a0", max_size=2),
)
TEXTS = st.lists(_PIECES, max_size=5).map("".join)
PAIRS = st.one_of(
    TEXTS.map(lambda text: quote(text, safe="=&?#;@%+/")),
    st.builds(lambda name, value: f"{quote_plus(name)}={quote_plus(value)}", _PIECES, TEXTS),
)
NUMBERS = st.floats(allow_nan=False, allow_infinity=False) | st.from_regex(
    r"-?[0-9]{1,22}(\.[0-9]{1,9})?", fullmatch=True
)
thorough = settings(max_examples=400, deadline=None)


@thorough
@given(pairs=st.lists(PAIRS, max_size=3))
def test_verify_accepts_every_address_that_is_reported(ask, faults_in, pairs):
    address = ask("call", "cleanAddress", f"{PAGE}?{'&'.join(pairs)}")
    if not ask("call", "holdsContact", address):
        assert faults_in("PageView", address, rl=address) == []


@thorough
@given(topic=TEXTS, tags=TEXTS | st.lists(TEXTS | NUMBERS, max_size=2), seats=NUMBERS, event_id=TEXTS)
def test_verify_accepts_every_value_that_is_sent(ask, faults_in, topic, tags, seats, event_id):
    data = {"topic": topic, "order_number": topic, "tags": tags, "content_ids": tags, "seats": seats}
    sent = ask("readValues", "typed", data, "")["written"]
    assert faults_in("Lead", params=sent, eid=ask("call", "eventId", event_id) or "a") == []


@thorough
@given(text=TEXTS)
def test_python_and_the_browser_read_the_patterns_alike(ask, text):
    assert bool(contact_in(text)) == ask("call", "holdsContact", text)
    assert is_private_pair(text) == ask("call", "isPrivatePair", text)
    if text.strip() not in ("", "undefined"):
        refused = ask("readValues", "typed", {"topic": text}, "")["trimmed"] == ["topic"]
        assert is_private_text("topic", text.strip()) == refused
