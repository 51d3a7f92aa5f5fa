"""`where` and `coming_from`: what they tell apart, and how they are misused."""

import re

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import findings, rules_broken

API = {"source": "API"}
FRAME = "{frame_message: {origin: %s, where: %s}}"


def push(where=None, name="sent"):
    return f"{{datalayer: {{id: {name}, where: {where}}}}}" if where else f"{{datalayer: {name}}}"


def thanks(options, path="/thanks"):
    return f"{{thank_you_page: {{id: {path}, {options}}}}}"


def pair(first, second, send="Contact", **keys):
    return example(when=first, **API, **keys) + another("second", send=send, when=second, **API, **keys)


def in_block(value, trigger="datalayer", path="a"):
    when = f"\n      {trigger}:\n        id: sent\n        where:\n          {path}: {value}"
    return example(when=when, **API)


BROKEN = {
    "two-actions-on-one-signal": [
        pair(push(), push("{form: a}")),
        pair(push("{form: a}"), push()),
        pair(push("{form: [a, b]}"), push("{form: [b, c]}")),
        pair(push('{form: "*"}'), push("{form: a}")),
        pair(push("{form: a}"), push("{form: a, step: 3}")),
        pair(push(), "{datalayer: {id: sent, gtag: true}}"),
        pair("{thank_you_page: /thanks}", thanks("where: {sent: 1}")),
        pair("{thank_you_page: /thanks}", thanks("coming_from: /a")),
        pair(thanks('coming_from: "/a/*"'), thanks("coming_from: /a/b")),
        pair(thanks('coming_from: "*.pay.example"'), thanks("coming_from: eu.pay.example")),
        pair(FRAME % ("a.example", "{type: done}"), FRAME % ("a.example", "{type: [done, paid]}")),
        "hash_routes: true\n" + pair("{thank_you_page: /app/#/done}", "{thank_you_page: /app/done}"),
    ],
    "actions-look-alike": [
        pair(push("{form: a}"), push("{form: b}"), "Lead"),
        pair(push("{form: a}"), push("{form: b}"), "Lead", params="{tier: {from: tier}}"),
    ],
    "unsent-action-counted": [
        pair(push(), push("{form: news}"), "nothing"),
        pair(push('{form: "*"}'), push("{form: news}"), "nothing"),
        pair("{thank_you_page: /thanks}", thanks("where: {form: news}"), "nothing"),
    ],
    "one-of-as-filter": [
        example(when=push(), params="{tier: {one_of: gold}}", **API),
        example(when=push(), params="{form_id: {one_of: [quote, callback]}}", **API),
        example(when="{dom_event: sent}", params="{which: {one_of: [a, b], from: form.id}}", **API),
        example(when=push("{form: a}"), params="{step: {one_of: [3]}}", **API),
        example(when="{thank_you_page: /paid}", params="{s: {one_of: [ok, paid], from_query: status}}"),
        example(when=FRAME % ("a.example", "{type: done}"), params="{state: {one_of: [paid]}}", **API),
        "mirror: gtag\n"
        + example(send="nothing", when=push(), params="{step: {one_of: [1, 2]}}", also_called="{GA4: a}"),
    ],
    "one-of-excludes-condition": [
        example(when=push("{form: a}"), params="{form: {one_of: [b, c]}}", **API),
        example(when=push("{form: a}"), params="{form: {one_of: [A], optional: true}}", **API),
        example(when=push("{form.id: [a, b]}"), params="{which: {one_of: [a], from: form.id}}", **API),
        example(when=thanks("where: {s: ok}"), params="{state: {one_of: [paid], from_query: s}}"),
    ],
    "condition-never-met": [
        *map(in_block, ("True", "FALSE", "49.00", "1.50", "a, b", "a|b", '"a|b"', "a | b", "undefined")),
        *map(in_block, ("^quote", "quote.*", "(a|b)", r"step\d", "quote*", '"*quote"', '["*", a]')),
        *map(in_block, ('"!news"', '"!= news"', '"> 0"', '"!== news"', '"<> a"')),
        *map(in_block, ('">100"', '"<5"', '">= 49.50"', '"≥ 1,000"', '"=5"')),
        in_block("other", path="event"),
        in_block("a%20b", "thank_you_page"),
    ],
    "variable-as-value": [
        in_block('"{{DLV - form}}"'),
        in_block('"{CHECKOUT_SESSION_ID}"', "thank_you_page"),
    ],
    "contact-detail-in-query": [
        in_block("ann@example.com", "thank_you_page", "to"),
        in_block('"*"', "thank_you_page", "invitee_email"),
        "personal_data_in_url: strip\n" + in_block("02079460958", "thank_you_page", "phone"),
    ],
    "sensitive-wording": [
        in_block("diabetes", "thank_you_page"),
        example(when=push("{form: diabetes}"), params="{form: {type: text}}", **API),
    ],
    "referrer-never-matches": [
        example(when=thanks("coming_from: /Thanks/")),
        "no_pixel_on: /account/*\n" + example(when=thanks("coming_from: [/a, /account/order]")),
    ],
    "router-pattern-as-path": [example(when=thanks("coming_from: /offers/:id"))],
    "early-trigger": [
        example(when="{page: {id: /contact, where: {sent: 1}}}"),
        example(when=thanks("coming_from: /contact", "/")),
        example(when=push("{form: quote}", "form_start"), **API),
        example(when=FRAME % ("a.example", "{type: form_view}"), **API),
    ],
    "counted-twice-across-domains": [
        f"hosts: [example.com, example.org]\n{example(when=f'[code, {thanks(options)}]')}"
        for options in ("coming_from: example.org", 'coming_from: "/*"', "where: {sent: 1}")
    ],
}
SOUND = [
    pair(push("{form: a}"), push("{form: [b, c]}")),
    pair(push("{form: a, step: 1}"), push("{form: a, step: 2}")),
    pair(push("{form: a}"), push("{form: A}")),
    pair(thanks("where: {sent: 1}"), thanks("where: {booked: 1}"), "Lead"),
    pair(thanks("coming_from: /a"), thanks("coming_from: [/b, pay.example]"), "Lead"),
    pair(FRAME % ("a.example", "{type: done}"), FRAME % ("b.example", "{type: done}")),
    pair(FRAME % ("a.example", "{type: done}"), FRAME % ("a.example", "{type: submit}")),
    pair(push("{form.id: a}"), push("{form.id: b}"), "Lead", params="{form: {from: form.id}}"),
    pair(push("{form: a}"), push("{form: news}"), "nothing"),
    pair(push("{form: a}"), push("{form: a}"), "nothing"),
    pair(push(), push(), "nothing"),
    example(when=push(), params="{tier: {one_of: [team, business]}}", **API),
    example(when=push(), params="{coupon: {one_of: [spring], optional: true}}", **API),
    example(when=push("{form_id: [a, b]}"), params="{form_id: {one_of: [a, b]}}", **API),
    example(when=push("{form: a}"), params="{step: {one_of: [1, 2]}}", **API),
    example(when="code", params="{form_id: {one_of: [quote]}}", **API),
    example(send="nothing", when=push(), params="{form_id: {one_of: [quote]}}"),
    *map(in_block, ("true", '"True"', "49", "49.5", '"49.00"', "100", "007", '"*"', "yes", "/thanks/")),
    *map(in_block, ('"Thanks, we got it"', '"Contact | Acme"', '"5* hotel"', '"<10k"', "5$", "a%20b")),
    in_block('["1000-5000", ">5000"]'),
    example(when=push("{form: a}"), params="{form: {one_of: [a, b]}}", **API),
    example(when=push('{form: "*"}'), params="{form: {one_of: [a, b]}}", **API),
    example(when=push("{form: [a, b]}"), params="{form: {one_of: [a], optional: true}}", **API),
    example(when=push("{form: a}"), params="{form: {one_of: [b, c], from: lead.form}}", **API),
    in_block("True", "thank_you_page"),
    in_block("49.00", "thank_you_page"),
    in_block("50%", "thank_you_page"),
    in_block("sent", "thank_you_page", "email"),
    in_block("sent", path="event"),
    in_block('"*"', path="user.email"),
    in_block("diabetes"),
    "personal_data_in_url: strip\n" + in_block('"*"', "thank_you_page", "email"),
    example(when="{datalayer: {id: sent, gtag: true, where: {event: fair}}}", **API),
    example(when=thanks("coming_from: /contact, where: {sent: 1}", "/contact")),
    example(when=thanks('coming_from: "/*"')),  # Any page of the site, and so no bookmark.
    example(when=thanks("where: {sent: 1}", "/")),
    example(when=thanks("coming_from: pay.example", "/")),
    example(when="{dom_event: {id: wpcf7submit, where: {status: mail_sent}}}", **API),
    "hosts: [example.com, example.org]\n"
    + example(when=f"[code, {thanks('coming_from: [/a, pay.example]')}]"),
]


@pytest.mark.parametrize(("rule", "part"), [(rule, part) for rule, parts in BROKEN.items() for part in parts])
def test_broken(tmp_path, rule, part):
    assert rules_broken(tmp_path, part) == [rule]


@pytest.mark.parametrize("part", SOUND)
def test_sound(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


def test_two_actions_that_differ_only_in_one_of_are_both_told(tmp_path):
    part = example(when=push(), params="{trade: {one_of: [gas, oil]}}", **API) + another(
        "second", when=push(), params="{trade: {one_of: [solar, wind]}}", after="inquiry", **API
    )
    assert [(found.rule, found.line) for found in findings(tmp_path, part)] == [
        ("one-of-as-filter", 6),
        ("one-of-as-filter", 12),
    ]


@pytest.mark.parametrize(
    ("when", "spelling"),
    [
        (push(), '{datalayer: {id: sent, where: {form.id: [quote, "call back"]}}}'),
        ("{dom_event: [a, b]}", '{dom_event: {id: [a, b], where: {form.id: [quote, "call back"]}}}'),
    ],
)
def test_the_where_that_is_offered_for_one_of_can_be_pasted(tmp_path, when, spelling):
    params = "{form: {one_of: [quote, call back], from: form.id}}"
    (finding,) = findings(tmp_path, example(when=when, params=params, **API))
    assert re.findall("`(.*)`", finding.fix) == [spelling]
    assert findings(tmp_path, example(when=spelling, params=params, **API)) == ()


@pytest.mark.parametrize(
    ("value", "fix"), [("True", "`true`"), ("100.00", "`100`"), ("1.50", "`1.5`"), ("a, b c", '[a, "b c"]')]
)
def test_a_misread_value_is_respelt_on_its_own_line(tmp_path, value, fix):
    (finding,) = findings(tmp_path, in_block(value))
    assert (finding.line, finding.column) == (8, 14)
    assert fix in finding.fix


@pytest.mark.parametrize(
    ("first", "second", "wider"), [(None, "{form: a}", "inquiry"), ("{form: a}", None, "second")]
)
def test_the_action_without_a_filter_is_named(tmp_path, first, second, wider):
    (finding,) = findings(tmp_path, pair(push(first), push(second)))
    assert finding.fix == f"Give `{wider}` a `where` too, with the other values of `form`."


def test_both_ends_of_a_range_are_comparisons(tmp_path):
    assert rules_broken(tmp_path, in_block('[">10", "<50"]')) == ["condition-never-met"] * 2
