"""Rules on `mirror`, and on rows that only Google's tools get."""

import pytest

from pixelplan.diagnostics.rule import another, example
from support.typed_plans import completed, findings, project_findings, rules_broken

ADS = "AW-123456789/AbC-D_efG"
GTAG = "{datalayer: {id: quote, gtag: true}}"
BOTH = "[{wpforms: 1}, {thank_you_page: /thanks}]"


def mirrored(name="quote", **keys):
    return "mirror: datalayer\n" + example(also_called=f"{{GA4: {name}}}", **{"source": "API", **keys})


def unsent(name, **keys):
    return another("second", send="nothing", also_called=f"{{GA4: {name}}}", **keys)


BROKEN = {
    "name-refused-by-ga4": [
        *map(mirrored, ("quote-sent", "2nd_step", "_quote", "a" * 41, "form_submit", "ga_quote", "n/a")),
        mirrored("Quote sent", status="planned"),
        mirrored(params="{google_source: a}"),
        mirrored(params=f"{{{'a' * 41}: a}}"),
    ],
    "announced-twice": [
        mirrored(when=GTAG),
        mirrored(send="nothing", when="{datalayer: [a, quote]}"),
        mirrored() + unsent("quote"),
        mirrored(google_ads=ADS) + unsent("other", google_ads=ADS),
    ],
    "ecommerce-event-mirrored": [
        *map(mirrored, ("purchase", "view_item", "view_item_list", "add_to_cart", "refund")),
        mirrored("add_shipping_info", send="nothing", when="{datalayer: add_shipping_info}"),
        mirrored("purchase", when="{datalayer: {id: purchase, gtag: true}}"),
    ],
    "blocked-stops-mirror": [mirrored(status="blocked"), mirrored(status="blocked", send="nothing")],
    "parameter-clashes-with-mirror": [
        mirrored(params="{send_to: sales}"),
        mirrored(send="nothing", params="{pixelplan_action: a}"),
    ],
    "thank-you-page-not-announced": [mirrored(send="nothing", when=BOTH)],
    "event-never-fires": ["no_pixel_on: /a\n" + mirrored(send="nothing", when="{page: /a}")],
    "setting-without-effect": [
        "mirror: gtag\n",
        mirrored(when="{crm: Won}"),
        example(google_ads=ADS, also_called="{GA4: quote}"),
        "mirror: gtag\n" + example(google_ads=ADS),
        "mirror: gtag\n" + example(also_called="{Google Analytics 4: quote}"),
        mirrored()
        + another("won", when="{crm: Won}", source="CRM", google_ads=ADS, also_called="{GA4: won}"),
    ],
}
SOUND = [
    *map(
        mirrored,
        ("a" * 40, "Anfrage_für_Öl", "पूछताछ", "gallery_open", "purchase_call", "Purchase", "phone_click"),
    ),
    example(when=BOTH, params="{event: a}", also_called="{GA4: form_submit (enhanced measurement)}"),
    example(when=GTAG, source="API", also_called="{GA4: quote}"),
    mirrored(status="planned", when="null"),
    mirrored("purchase", status="planned"),
    example(also_called="{GA4: purchase}"),
    example(status="blocked", also_called="{GA4: quote}"),
    mirrored() + another("second", status="blocked", send="Contact", when="phone_link"),
    mirrored() + unsent("won", status="blocked", when="{crm: Won}"),
    mirrored(status="paused", when=BOTH, google_ads=ADS),
    mirrored(when="[{thank_you_page: /a}, {thank_you_page: /b}]"),
    mirrored() + unsent("other"),
    mirrored() + unsent("quote", when="{wpforms: 2}"),
    mirrored() + unsent("Won (offline import)", when="{crm: Won}"),
    "mirror: gtag\n" + example(also_called="{ga4: quote, Google Analytics: Goal 3}"),
]


@pytest.mark.parametrize(("rule", "part"), [(rule, part) for rule, parts in BROKEN.items() for part in parts])
def test_broken(tmp_path, rule, part):
    assert rules_broken(tmp_path, part) == [rule]


@pytest.mark.parametrize("part", SOUND)
def test_sound(tmp_path, part):
    assert rules_broken(tmp_path, part) == []


def test_the_agencys_mirror_need_not_suit_every_client(tmp_path):
    assert project_findings(tmp_path, {"_agency": "defaults: {mirror: gtag}", "client": completed("")}) == ()


@pytest.mark.parametrize(("name", "better"), [("Quote sent", "quote_sent"), ("click", "inquiry")])
def test_a_refused_name_is_googles_matter_and_gets_a_usable_one(tmp_path, name, better):
    (finding,) = findings(tmp_path, mirrored(name))
    assert "Google" in finding.message
    assert f"`{better}`" in finding.fix


def test_a_shop_event_is_left_to_the_shops_own_tags_and_not_renamed(tmp_path):
    (finding,) = findings(tmp_path, mirrored("purchase", when="{datalayer: purchase}", google_ads=ADS))
    assert finding.fix.startswith("Keep the shop's own GA4 and Google Ads tags")
    assert "remove its GA4 name and `google_ads`" in finding.fix
    assert "purchase_" not in finding.fix


@pytest.mark.parametrize(
    ("top", "keys", "fix"),
    [
        ("", {}, "To keep Google, use `send: nothing`"),
        ("", {"send": "nothing"}, "To keep Google, remove `status`"),
        ("sensitive: health\n", {}, "In a `sensitive` plan, what Meta blocks is seldom fit for Google"),
    ],
)
def test_a_blocked_action_is_told_how_to_keep_google(tmp_path, top, keys, fix):
    (finding,) = findings(tmp_path, top + mirrored(status="blocked", **keys))
    assert finding.fix.startswith(fix)
