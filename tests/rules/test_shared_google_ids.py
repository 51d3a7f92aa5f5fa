"""Two clients that announce to one GA4 id or one Google Ads account."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import completed, project_findings

SHARED, NEEDLESS = "shared-google-id", "needless-acceptance"
REASON = "{shared-google-id: One firm with two sites}"
ACCEPT = f"accept: {REASON}\n"
NAMED = example(also_called="{GA4: quote}")
MIRROR = "mirror: {to: gtag, ga4: G-AB12CD34EF}"
GA4 = f"{MIRROR}\n{NAMED}"


def ads(conversion="AW-123456789/AbCdEfGh", **keys):
    return "mirror: gtag\n" + example(also_called="{GA4: quote}", google_ads=conversion, **keys)


def found(root, parts, defaults=""):
    plans = {
        name: completed(f"pixel: 100000000000000{n}\n{part}") for n, (name, part) in enumerate(parts.items())
    }
    findings = project_findings(root, plans | {"_agency": f"defaults: {{{defaults}}}"})
    return [(each.rule, each.file.removeprefix("plans/").removesuffix(".yaml")) for each in findings]


BOTH = [(SHARED, "a"), (SHARED, "b")]
CALL = {"send": "Contact", "when": "phone_link", "also_called": "{GA4: call}"}


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (GA4, GA4, BOTH),
        (GA4, GA4.replace("G-AB", "g-ab"), BOTH),
        (GA4, GA4.replace("G-AB", "G-ZZ"), []),
        (ads(), ads(), BOTH),
        (ads(), ads("AW-123456789/OtherLabel"), BOTH),
        (ads(), ads("AW-987654321/AbCdEfGh"), []),
        (ads() + another("call", google_ads="AW-123456789/OtherLabel", **CALL), "", []),
        (ACCEPT + GA4, GA4, [(SHARED, "b")]),
        (ACCEPT + ads(), ads(accept=REASON), []),
        (ACCEPT + GA4, ads(accept=REASON), [(NEEDLESS, "a"), (NEEDLESS, "b")]),
        (ACCEPT, example(accept=REASON), [(NEEDLESS, "a"), (NEEDLESS, "b")]),
        ("accept: {shared-pixel: Two sites}\n" + GA4, ACCEPT + GA4, [(NEEDLESS, "a"), (SHARED, "a")]),
    ],
)
def test_two_plans(tmp_path, a, b, expected):
    assert found(tmp_path, {"a": a, "b": b}) == expected


def test_an_inherited_id_is_reported_once_in_the_agencys_file(tmp_path):
    assert found(tmp_path, dict.fromkeys("abc", NAMED), MIRROR) == [(SHARED, "_agency")]


def test_a_client_that_announces_nothing_shares_nothing(tmp_path):
    assert found(tmp_path, {"a": NAMED, "b": "", "c": "mirror: null\n" + NAMED}, MIRROR) == []
