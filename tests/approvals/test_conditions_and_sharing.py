"""Approvals of conditions, paths into data, statuses, matching and mirroring, and the words for a change."""

import datetime
import json

import pytest

from pixelplan.approvals.changes import compare
from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.snapshot import snapshot
from pixelplan.approvals.store import add_approval
from pixelplan.approvals.wording import describe
from pixelplan.plan.project import Project
from pixelplan.render.i18n.language import Language
from support.commands import run_command
from support.pages import text_on_page
from support.projects import build, read_plan, write_project

PLAN = """\
client: Test Client
pixel: 1000000000000009
hosts: [client.example]
consent: cookiebot
currency: USD
owner: Marketing
hash_routes: true
mirror: datalayer
events:
  quote:
    send: Lead
    when: {datalayer: {id: sent, where: {form.id: [quote, offer], step: 3}}}
    source: Quote API
    means: The API stored a request.
    params: {system: {one_of: [panels, battery], from: form.system}}
    estimate: {from: lead.margin, basis: Past sales}
    server: {from: lead.id}
    match: {email: {field: '#email'}, phone: {from: lead.phone}, calling_code: 44}
    also_called: {GA4: generate_lead}
    google_ads: AW-100000001/LabelOne
  order:
    send: Purchase
    when: {dom_event: paid}
    source: The shop
    means: It is paid.
    value: {from: order.total}
  deposit:
    send: {custom: DepositPaid}
    when: {thank_you_page: {id: /app/#/thanks, coming_from: [/deposit, pay.example]}}
    means: The deposit is paid.
  call:
    send: Contact
    when: phone_link
    means: A tap.
    params: {page: {from_page: path}}
  news:
    send: nothing
    when: {datalayer: subscribed}
    means: An address was accepted.
    also_called: {GA4: sign_up}
  seat:
    status: paused
    send: CompleteRegistration
    when: {wpforms: 31}
    means: A seat is reserved.
"""
WHERE = "{datalayer: {id: sent, where: {form.id: [quote, offer], step: 3}}}"
MATCH = "    match: {email: {field: '#email'}, phone: {from: lead.phone}, calling_code: 44}\n"
NO_COMPARISON = "Counts before and after cannot be compared."
SAME_COUNTS = "Meta's counts before and after can be compared."
SHARED = "With this action, Meta now gets these details of the person, hashed: {}."
CREDIT = "Meta may credit more or fewer of these actions to ads."


def both(root, old, new, text=PLAN):
    assert text.count(old) == 1
    return [read_plan(write_project(root, {"c": one}), "c") for one in (text, text.replace(old, new))]


def described(before, after):
    return [describe(change, Language("en")) for change in compare(snapshot(before), snapshot(after))]


SAME_MEANING = {
    "the order of conditions": ("form.id: [quote, offer], step: 3", "step: 3, form.id: [quote, offer]"),
    "the order of values": ("[quote, offer]", "[offer, quote, offer]"),
    "a list of one": ("step: 3", "step: ['3']"),
    "a trigger for each value": (
        WHERE,
        f"[{WHERE.replace('[quote, offer]', 'offer')}, {WHERE.replace('[quote, offer]', 'quote')}]",
    ),
    "a default spelt out": ("id: sent,", "id: sent, gtag: false,"),
    "a route without its #": ("/app/#/thanks", "/app/thanks"),
    "the spelling of referrers": ("[/deposit, pay.example]", "['https://www.pay.example/', /#/Deposit/]"),
    "a path in brackets": ("from: form.system", "from: \"form['system']\""),
    "the currency beside the amount": ("order.total", "order.total, currency_from: order.currency"),
    "the order of details": (
        "email: {field: '#email'}, phone: {from: lead.phone}",
        "phone: {from: lead.phone}, email: {field: '#email'}",
    ),
    "live spelt out": ("    send: Lead\n", "    send: Lead\n    status: live\n"),
    "the mirror's long form": ("mirror: datalayer", "mirror: {to: datalayer}"),
}


@pytest.mark.parametrize(("old", "new"), SAME_MEANING.values(), ids=SAME_MEANING)
def test_the_same_meaning_typed_differently_keeps_approval_and_revision(tmp_path, old, new):
    before, after = both(tmp_path, old, new)
    assert described(before, after) == []
    assert revision_of(before) == revision_of(after)


@pytest.mark.parametrize(
    ("flat", "by_path"),
    [("value: dynamic", "value: {from: value}"), ("params: {a: {type: text}}", "params: {a: {from: a}}")],
)
def test_a_path_that_is_the_flat_name_changes_nothing(tmp_path, flat, by_path):
    text = PLAN.replace("value: {from: order.total}", flat).replace("Purchase", "{custom: Paid}")
    assert described(*both(tmp_path, flat, by_path, text)) == []


def test_long_lists_of_values_are_compared_without_multiplying_them(tmp_path):
    lists = ", ".join(f"p{number}: {list(range(30))}" for number in range(12))
    (change,) = described(*both(tmp_path, "step: 3", lists))
    assert [difference.aspect for difference in change.differences] == ["when"]


PUSH = 'Data layer event (sent), only if form.id is "offer" or "quote" and step is "3"'
THANKS = "Thank-you page (/app/thanks), only for visitors who come from /deposit or pay.example"
ESTIMATE = "An estimate that varies and is not revenue, in USD, read from lead.margin in the site's data"
AMOUNT = "The real amount, in USD, read from order.total in the site's data"
DETAILS = (
    "email address, read from the form field #email; phone number, read from lead.phone in the site's data"
)
WORDS = {
    "a value's case": ("[quote, offer]", "[quote, Offer]", PUSH, PUSH.replace("offer", "Offer")),
    "any value": ("step: 3", "step: [3, '*']", PUSH, PUSH.replace('is "3"', "has any value")),
    "gtag": ("id: sent,", "id: sent, gtag: true,", PUSH, PUSH.replace("),", "), also through Google's tag,")),
    "a referrer": ("/deposit, pay.example", "/deposit", THANKS, THANKS.removesuffix(" or pay.example")),
    "a frame": (
        "{dom_event: paid}",
        "{frame_message: {origin: büro.example, where: {type: paid}}}",
        "Browser event (paid)",
        'Message from an embedded tool (https://büro.example), only if type is "paid"',
    ),
    "a parameter's path": (
        "form.system",
        "form.kit",
        "system: battery / panels, read from form.system in the site's data",
        "system: battery / panels, read from form.kit in the site's data",
    ),
    "a fact about the page": (
        "from_page: path",
        "from_page: link_url",
        "page: the page's path",
        "page: the link's address, without its query",
    ),
    "a fixed estimate": ("from: lead.margin", "value: 90", ESTIMATE, "$90.00, an estimate and not revenue"),
    "an estimate as revenue": (
        "estimate: {from: lead.margin, basis: Past sales}",
        "value: {from: lead.margin}",
        ESTIMATE,
        AMOUNT.replace("order.total", "lead.margin"),
    ),
    "a currency": (
        "order.total",
        "order.total, currency_from: shop.money",
        AMOUNT,
        f"{AMOUNT}, unless shop.money names another currency",
    ),
    "a detail's source": (
        "{field: '#email'}",
        "{from: user.email}",
        DETAILS,
        DETAILS.replace("the form field #email", "user.email in the site's data"),
    ),
    "a status": ("paused", "blocked", "Paused", "Blocked by Meta"),
}


@pytest.mark.parametrize(("old", "new", "was", "now"), WORDS.values(), ids=WORDS)
def test_a_change_is_put_into_words(tmp_path, old, new, was, now):
    before, after = both(tmp_path, old, new)
    (change,) = described(before, after)
    assert [(difference.before, difference.after) for difference in change.differences] == [(was, now)]
    assert revision_of(before) != revision_of(after)


ADS = "    google_ads: AW-100000001/LabelOne\n"
REPORTING = {
    "a further detail": (
        ("phone: {from: lead.phone}", "phone: {from: lead.phone}, zip: {field: '#zip'}", ["match"], True),
        f"{SAME_COUNTS} {SHARED.format('email address, phone number, and postcode')} {CREDIT}",
    ),
    "a detail less": (
        ("email: {field: '#email'}, ", "", ["match"], True),
        f"{SAME_COUNTS} {SHARED.format('phone number')} No longer shared with Meta: email address. {CREDIT}",
    ),
    "no matching": (
        (MATCH, "", ["match"], True),
        f"{SAME_COUNTS} No longer shared with Meta: email address and phone number. {CREDIT}",
    ),
    "no conversion": (
        (ADS, "", ["ads_conversion"], True),
        f"{SAME_COUNTS} It no longer counts as a conversion in Google Ads.",
    ),
    "announcing starts": (
        ("A tap.", "A tap.\n    also_called: {GA4: call}", ["announced"], True),
        f"{SAME_COUNTS} It is now announced to Google's tools.",
    ),
    "announcing stops where Meta gets nothing": (
        ("    also_called: {GA4: sign_up}\n", "", ["announced", "hosts", "hash_routes"], False),
        f"{NO_COMPARISON} It is no longer announced to Google's tools.",
    ),
    "paused": (
        ("    send: Lead\n", "    send: Lead\n    status: paused\n", ["status"], False),
        "Its counts end with this change. No longer shared with Meta: email address and phone number. "
        "It is no longer announced to Google's tools. It no longer counts as a conversion in Google Ads.",
    ),
    "live": (("paused", "live", ["status"], False), "It is live now, so its counts start with this change."),
    "still not live": (
        ("wpforms: 31", "wpforms: 32", ["when"], True),
        "It is not live, so no counts change.",
    ),
    "added as planned": (
        ("events:\n", "events:\n  later: {status: planned, send: Contact, means: A chat.}\n", [], True),
        "It is not live, so no counts change.",
    ),
    "added under a paused action's name": (
        (
            "events:\n",
            "events:\n  b: {send: CompleteRegistration, when: {wpforms: 2}, means: B.}\n",
            [],
            False,
        ),
        "There are no earlier counts to compare.",
    ),
    "added with matching": (
        (
            "events:\n",
            "events:\n  b: {send: Schedule, when: code, source: S, means: B., match: {city: code}}\n",
            [],
            False,
        ),
        f"There are no earlier counts to compare. {SHARED.format('city')}",
    ),
}


@pytest.mark.parametrize(("case", "reporting"), REPORTING.values(), ids=REPORTING)
def test_what_a_change_does_to_reports_and_to_what_is_shared(tmp_path, case, reporting):
    old, new, aspects, comparable = case
    (change,) = described(*both(tmp_path, old, new))
    assert [difference.aspect for difference in change.differences] == aspects
    assert (change.reporting, change.counts_comparable) == (reporting, comparable)


def test_a_detail_from_the_sites_code_is_put_into_words(tmp_path):
    text = PLAN.replace("{dom_event: paid}", "code")
    (change,) = described(*both(tmp_path, "It is paid.", "It is paid.\n    match: {last_name: code}", text))
    assert change.differences[0].after == "last name, handed over by the site's code"


def test_going_live_says_what_is_shared_from_then_on(tmp_path):
    live, planned = both(tmp_path, "    send: Lead\n", "    send: Lead\n    status: planned\n")
    (change,) = described(planned, live)
    assert [(one.label, one.before, one.after) for one in change.differences] == [
        ("Status", "Planned", "Live")
    ]
    assert SHARED.format("email address and phone number") in change.reporting
    assert change.reporting.endswith("It now counts as a conversion in Google Ads.")


def test_a_status_moves_the_total_of_a_name_that_another_action_has(tmp_path):
    paused, live = both(tmp_path, "paused", "live", PLAN.replace("CompleteRegistration", "Contact"))
    assert described(paused, live)[0].reporting.startswith("It adds to Meta's total for Contact")
    assert described(live, paused)[0].reporting.startswith("It leaves Meta's total for Contact")


def approved_then_edited(root, before, after):
    add_approval(
        Project.at(write_project(root, {"c": before})),
        read_plan(root, "c"),
        "Dana",
        datetime.date(2026, 1, 5),
    )
    return write_project(root, {"c": after})


def test_diff_and_the_history_say_what_is_now_shared(tmp_path):
    root = approved_then_edited(tmp_path, PLAN.replace(MATCH, ""), PLAN)
    shared = SHARED.format("email address and phone number")
    lines = [
        "Changed: Quote (quote)",
        "Details of the person shared with Meta, hashed",
        "was: None",
        f"now: {DETAILS}",
        f"{SAME_COUNTS} {shared} {CREDIT}",
    ]
    assert [line.strip() for line in run_command(root, "diff", "c").stdout.splitlines()[2:7]] == lines
    assert shared in run_command(root, "approve", "c", "--by", "Kim").stdout
    report = json.loads(run_command(root, "diff", "c", "--format", "json").stdout)
    assert (report["status"], report["history"][0]["changes"][0]["reporting"]) == ("approved", lines[-1])


@pytest.mark.slow
def test_the_pages_say_what_is_now_shared_and_keep_a_condition_as_text(tmp_path):
    hostile = "<img src=x onerror=alert(1)> **b** | [a](b)"
    before = PLAN.replace(MATCH, "").replace("step: 3", f"step: '{hostile}'")
    site = build(approved_then_edited(tmp_path, before, PLAN)) / "clients/c"
    for page in ("sign-off.html", "events/quote.html"):
        text = text_on_page(site / page)
        assert f"{NO_COMPARISON} {SHARED.format('email address and phone number')}" in text
        assert f'step is "{hostile}"' in text
        assert "<img src=x" not in (site / page).read_text("utf-8")
