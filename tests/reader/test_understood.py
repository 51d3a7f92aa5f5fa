"""What people type, and the value that it must give."""

import pytest

from pixelplan.diagnostics.rule import another, example
from pixelplan.plan.event import Param, Trigger
from support.typed_plans import clean_plan


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("pixel: 123456789012345", "pixel", "123456789012345"),
        ("pixel: 12345678901234567", "pixel", "12345678901234567"),
        ("pixel: '1234567890123456'", "pixel", "1234567890123456"),
        ("pixel: “1234567890123456”", "pixel", "1234567890123456"),
        ("pixel: „1234567890123456“", "pixel", "1234567890123456"),
        ("pixel: \u202a1234567890123456\u200b\u00a0", "pixel", "1234567890123456"),
        ("pixel: 1234567890123456 #live", "pixel", "1234567890123456"),
        ("pixel: !!str 1234567890123456", "pixel", "1234567890123456"),
        ("client: no", "client", "no"),
        ("client: 1.10", "client", "1.10"),
        ("client: 2026-01-02", "client", "2026-01-02"),
        ("client: C# Experts  # a real comment", "client", "C# Experts"),
        ("client: >\n  Two\n  lines", "client", "Two lines"),
        ("client: Mu\u0308ller", "client", "Müller"),
        ("currency: usd", "currency", "USD"),
        ("hosts: https://www.Example.com/", "hosts", ("www.example.com",)),
        ("hosts: [Example.com., example.com]", "hosts", ("example.com",)),
        (
            "hosts: ['*.Example.com', 'localhost:8000', 127.0.0.1]",
            "hosts",
            ("*.example.com", "localhost", "127.0.0.1"),
        ),
        ("hosts: [faß.de, '*.Bücher.example']", "hosts", ("xn--fa-hia.de", "*.xn--bcher-kva.example")),
        ("no_pixel_on: https://www.example.com/account/", "no_pixel_on", ("/account",)),
        (
            "no_pixel_on: [example.com/a/**, b.html, '*login*', /]",
            "no_pixel_on",
            ("/a/*", "/b.html", "*login*", "/"),
        ),
        ("no_pixel_on: https://example.com/a?utm_source=x&fbclid=1", "no_pixel_on", ("/a",)),
        ("no_pixel_on:\n#  - /later", "no_pixel_on", ()),
        ("language: de-DE", "language", "de"),
        ("language: EN", "language", "en"),
        ("publish: Private", "publish", "private"),
        ("path: /acme-7/", "path", "acme-7"),
        ("other_pixels: Yes", "other_pixels", True),
        ("single_page_app: 'false'", "single_page_app", False),
        ("sensitive: Financial", "sensitive", ("finance",)),
        ("goal: null", "goal", None),
        ("format: 1.0", "format", 1),
    ],
)
def test_plan_values(tmp_path, typed, key, value):
    assert getattr(clean_plan(tmp_path, typed), key) == value


@pytest.mark.parametrize(
    ("typed", "platform", "category", "is_default"),
    [
        ("OneTrust", "onetrust", "C0004", True),
        ("Google Consent Mode", "google_consent_mode", None, True),
        ("IAB TCF", "tcf", None, True),
        ("{platform: onetrust, category: 04}", "onetrust", "04", False),
    ],
)
def test_consent(tmp_path, typed, platform, category, is_default):
    consent = clean_plan(tmp_path, f"consent: {typed}").consent
    assert (consent.platform, consent.category, consent.category_is_default) == (
        platform,
        category,
        is_default,
    )


def test_american_spellings(tmp_path):
    plan = clean_plan(tmp_path, "brand: {color: '#ABC'}\nconsent: {platform: manual, honor_gpc: no}")
    assert (plan.brand.colour, plan.consent.honour_gpc) == ("#aabbcc", False)


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ('"49,90"', 49.9), ("49,90", 49.9), ("49.90", 49.9), ("1500", 1500), ("0.500", 0.5), ("010", 10),
        ("1.500,00", 1500), ("1,500.25", 1500.25), ("1 500", 1500), ("1\u202f500,5", 1500.5), ("1'500", 1500),
        ("1.500.000", 1_500_000), ("1234.567", 1234.567), ("1.5000", 1.5), ("0", 0),
    ],
)  # fmt: skip
def test_amounts(tmp_path, typed, amount):
    read = clean_plan(tmp_path, example(send="Purchase", value=typed)).events["inquiry"].value.amount
    assert (type(read), read) == (type(amount), amount)


@pytest.mark.parametrize(
    ("typed", "trigger"),
    [
        ("{wpforms: 0123}", Trigger(name="wpforms", arguments=("0123",))),
        ("{Contact Form 7: “12”}", Trigger(name="contact_form_7", arguments=("12",))),
        ("{tally: ALL}", Trigger(name="tally")),
        ("{tally: {id: [all]}}", Trigger(name="tally")),
        ("{elementor: 1e50000}", Trigger(name="elementor", arguments=("1e50000",))),
        ("{calendly: all}", Trigger(name="calendly")),
        ("cal.com", Trigger(name="cal_com")),
        ("\n      phone_link:", Trigger(name="phone_link")),
        ("{datalayer: on}", Trigger(name="datalayer", arguments=("on",))),
        ("{click: [a, button]}", Trigger(name="click", arguments=("a", "button"))),
        (
            "\n      click: a[href$='x.pdf'], form#a > .b:not([c=d])",
            Trigger(name="click", arguments=("a[href$='x.pdf'], form#a > .b:not([c=d])",)),
        ),
        ("{page: 'https://www.example.com/Über uns/'}", Trigger(name="page", arguments=("/Über uns",))),
        (
            "{calendly: {origin: [Book.Example.com, 'https://a.example:443/x', 'http://localhost:3000']}}",
            Trigger(
                name="calendly",
                origin=("https://book.example.com", "https://a.example", "http://localhost:3000"),
            ),
        ),
    ],
)
def test_triggers(tmp_path, typed, trigger):
    plan = clean_plan(tmp_path, example(send="Contact", when=typed, source="The site"))
    assert plan.events["inquiry"].when == (trigger,)


@pytest.mark.parametrize(
    ("name", "typed", "param"),
    [
        ("content_name", "007", Param(value="007")),
        ("on", "no", Param(value="no")),
        ("seats", "5", Param(value="5")),
        ("num_items", "5", Param(type="number", value=5)),
        ("predicted_ltv", "'49,90'", Param(type="number", value=49.9)),
        ("status", "no", Param(type="boolean", value=False)),
        ("content_ids", "12", Param(type="list", value=("12",))),
        ("status", "{type: text, value: done}", Param(value="done")),
        ("change", "{type: number, value: -2}", Param(type="number", value=-2)),
        ("num_items", "{optional: true}", Param(type="number", optional=True)),
        ("status", "{one_of: [yes, no]}", Param(one_of=("yes", "no"))),
    ],
)
def test_parameters_are_typed_as_meta_types_them_else_text(tmp_path, name, typed, param):
    plan = clean_plan(tmp_path, example(when="code", source="API", params=f"{{{name}: {typed}}}"))
    read = plan.events["inquiry"].params[name]
    assert (read, type(read.value)) == (param, type(param.value))


def test_keys_that_yaml_would_take_for_booleans(tmp_path):
    plan = clean_plan(
        tmp_path, "goal: no\n" + example("no") + another("on", send="Contact", when="tawk", after="no")
    )
    assert (plan.goal, list(plan.events), plan.events["on"].after) == ("no", ["no", "on"], ("no",))


def test_a_title_is_made_from_the_key(tmp_path):
    assert (
        clean_plan(tmp_path, example("quote_request-2")).events["quote_request-2"].title == "Quote request 2"
    )


def test_anchors_and_merge_keys(tmp_path):
    plan = clean_plan(
        tmp_path,
        "owner: &who Sales\nevents:\n  a: &a\n    send: Lead\n    when: {wpforms: 1}\n    means: Stored.\n"
        "  b:\n    send: Contact\n    <<: [*a]\n    when: tawk\n    source: *who\n",
    )
    merged = plan.events["b"]
    assert (merged.send.name, merged.when[0].name, merged.means, merged.source) == (
        "Contact",
        "tawk",
        "Stored.",
        "Sales",
    )


@pytest.mark.parametrize(
    "items",
    [
        "[Spam, Duplicates]",
        "[spam, duplicates]",
        "[A test is sent, The form fails or times out]",
        "['Spam', 'test or duplicate']",
        "[Existing patients, job applications]",
        "[Tests, abgebrochene Anmeldungen]",
    ],
)
def test_short_lists_are_not_taken_for_split_sentences(tmp_path, items):
    assert len(clean_plan(tmp_path, example(not_when=items)).events["inquiry"].not_when) == 2


@pytest.mark.parametrize(
    ("platform", "typed", "reported"),
    [
        ("cookiebot", "Marketing", "marketing"),
        ("osano", "Marketing", "MARKETING"),
        ("cookieconsent", "Marketing", "Marketing"),
    ],
)
def test_a_category_takes_the_case_that_its_vendor_fixes(tmp_path, platform, typed, reported):
    plan = clean_plan(tmp_path, f"consent: {{platform: {platform}, category: {typed}}}")
    assert plan.consent.category == reported
