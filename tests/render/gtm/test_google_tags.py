"""Google's tags in gtm.json: their shape, what fires them, and what the Install page says of them."""

import json
import re

import pytest

from pixelplan.plan.addresses import host_matches
from pixelplan.render.escape.gtm import hosts_pattern
from render.gtm.containers import GA4, MIRROR, QUOTE, STAGING, Container, Visit, quote_push, solar
from support.projects import HOST, event

YES = "pixelplan.setConsent(true);"
GOOGLE = ("googtag", "gclidw", "gaawe", "awct")
LEAD = ("generate_lead", {"system": "panels", "value": 120, "currency": "USD"})
BRACES = "odd {{Page URL}} {{{x}}}"


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    return Container(
        tmp_path_factory.mktemp("solar"), solar(mirror=MIRROR, staging=STAGING, hosts=[f"*.{HOST}", HOST])
    )


def google_tags(container):
    return {name: tag["type"] for name, tag in container.named("tag").items() if tag["type"] != "html"}


def test_each_live_announcement_has_its_tags_and_the_page_lists_them(container):
    assert google_tags(container) == {
        "pixelplan - Google tag": "googtag",
        "pixelplan - quote - GA4": "gaawe",
        "pixelplan - order - GA4": "gaawe",
        "pixelplan - call - GA4": "gaawe",
        "pixelplan - newsletter - GA4": "gaawe",
        "pixelplan - Conversion Linker": "gclidw",
        "pixelplan - quote - Google Ads": "awct",
        "pixelplan - call - Google Ads": "awct",
    }
    assert all(f"| {name} |" in container.text for name in container.named("tag"))
    assert "The import itself was not tried in a live Tag Manager account" in container.text


def test_a_tag_has_the_shape_of_a_real_export(container):
    triggers = {name: trigger["triggerId"] for name, trigger in container.named("trigger").items()}
    tag = container.named("tag")["pixelplan - newsletter - GA4"]
    row = [
        {"type": "TEMPLATE", "key": "parameter", "value": "page"},
        {"type": "TEMPLATE", "key": "parameterValue", "value": "{{pixelplan - Announcement - page}}"},
    ]
    assert tag == {
        "accountId": "1",
        "containerId": "1",
        "tagId": tag["tagId"],
        "name": "pixelplan - newsletter - GA4",
        "type": "gaawe",
        "parameter": [
            {"type": "BOOLEAN", "key": "sendEcommerceData", "value": "false"},
            {"type": "LIST", "key": "eventSettingsTable", "list": [{"type": "MAP", "map": row}]},
            {"type": "TEMPLATE", "key": "eventName", "value": "newsletter_signup"},
            {"type": "TEMPLATE", "key": "measurementIdOverride", "value": GA4},
        ],
        "firingTriggerId": [triggers["pixelplan - newsletter - announced"]],
        "blockingTriggerId": [triggers["pixelplan - Other hosts"], triggers["pixelplan - Staging hosts"]],
        "tagFiringOption": "ONCE_PER_EVENT",
        "monitoringMetadata": {"type": "MAP"},
        "consentSettings": {"consentStatus": "NOT_SET"},
        "parentFolderId": "1",
    }
    assert not any("setupTag" in container.named("tag")[name] for name in google_tags(container))


def test_without_a_measurement_id_only_the_conversions_have_tags(tmp_path):
    made = Container(tmp_path, solar(mirror="datalayer"))
    assert sorted(google_tags(made).values()) == ["awct", "awct", "gclidw"]
    assert "Create a GA4 event tag on each trigger" in made.text


def test_without_ids_there_are_triggers_and_variables_to_build_on(tmp_path):
    without_ads = {"quote": {**QUOTE}, "call": event(send="Contact", when="phone_link")}
    del without_ads["quote"]["google_ads"]
    made = Container(tmp_path, solar(mirror="datalayer", events=without_ads))
    assert google_tags(made) == {}
    assert "| pixelplan - quote - announced | generate_lead | system, value, currency |" in made.text
    assert "pixelplan - quote - announced" in made.named("trigger")
    assert {f"pixelplan - Announcement - {name}" for name in (*LEAD[1], "event_id")} < set(
        made.named("variable")
    )
    assert "create a conversion tag on its trigger" in made.text


def test_under_gtag_the_container_holds_nothing_that_would_count_again(web, tmp_path):
    made = Container(tmp_path, solar(mirror={"to": "gtag", "ga4": GA4}, staging=STAGING))
    assert (google_tags(made), made.named("trigger")) == ({}, {})
    assert "would count them again" in made.text
    assert "The calls are made on the staging hosts too" in made.text
    visit = Visit(web, made, YES)
    visit.run("dataLayer.push({event: 'purchase', value: 5})")
    assert [hit["ev"] for hit in visit.meta_hits()] == ["Purchase"]
    assert visit.page.evaluate("dataLayer.filter((call) => call[1] === 'purchase').length") == 1


def test_the_page_says_what_the_file_cannot_settle(container, tmp_path):
    for step in (
        f"already has a Google tag for {GA4}, pause pixelplan - Google tag",
        "pause pixelplan - Conversion Linker",
        "these exceptions: pixelplan - Other hosts, pixelplan - Staging hosts.",
        "5. Follow [GA4 and Google Ads](#tag-manager-google) below. Go through",
        "add your own consent checks and exceptions to them again",
        "work only if the banner sets Google Consent Mode",
    ):
        assert step in container.text
    assert "pages without the pixel" not in container.text
    assert "pages without the pixel" in Container(tmp_path, solar(mirror=MIRROR, no_pixel_on=["/me/*"])).text
    assert "GA4" not in Container(tmp_path, solar()).text


@pytest.mark.parametrize("host", ["a.example", "www.a.example", "x.a.example", "a.example.", "aXexample"])
@pytest.mark.parametrize(
    "hosts", [["a.example"], ["www.a.example"], ["*.a.example"], ["b.example", "example"]]
)
def test_the_exceptions_read_hosts_as_the_wrapper_does(host, hosts):
    assert bool(re.search(hosts_pattern(hosts), host)) == host_matches(host, hosts)


def test_a_lead_reaches_ga4_and_ads_once_even_after_a_no(web, container):
    visit = Visit(web, container, "pixelplan.setConsent(false);")
    visit.run(quote_push("a") + quote_push("a") + quote_push("b", "other"))
    assert visit.google("googtag", "gclidw") == [
        {"type": "googtag", "tagId": GA4, "configSettingsTable": {"send_page_view": "false"}},
        {
            "type": "gclidw",
            "enableCrossDomain": "false",
            "enableUrlPassthrough": "false",
            "enableCookieOverrides": "false",
        },
    ]
    assert visit.ga4_events() == [LEAD]
    assert visit.google("awct") == [
        {
            "type": "awct",
            "conversionId": "100000001",
            "conversionLabel": "ExampleLabel1",
            "orderId": "a",
            "conversionValue": 120,
            "currencyCode": "USD",
            "enableConversionLinker": "true",
            "conversionCookiePrefix": "_gcl",
            "enableNewCustomerReporting": "false",
            "enableProductReporting": "false",
            "enableEnhancedConversion": "false",
            "enableShippingData": "false",
            "rdp": "false",
        }
    ]
    assert web.to_meta == []


def test_a_push_before_the_container_loaded_is_announced_after_the_google_tag(web, container):
    visit = Visit(web, container, quote_push("a") + quote_push("b", "newsletter"))
    assert [tag["type"] for tag in visit.google("googtag", "gaawe")] == ["googtag", "gaawe", "gaawe"]
    assert dict(visit.ga4_events()) == dict([LEAD, ("newsletter_signup", {"page": "/form"})])


def test_the_sites_own_push_of_the_same_name_fires_nothing(web, container):
    visit = Visit(web, container)
    visit.run(quote_push("a") + "dataLayer.push({event: 'generate_lead'}); gtag('event', 'generate_lead');")
    assert (visit.ga4_events(), len(visit.google("awct"))) == ([LEAD], 1)


def test_a_purchase_that_shares_its_name_counts_once_and_inherits_nothing(web, container):
    visit = Visit(web, container, YES)
    visit.run("""
      dataLayer.push({event: 'purchase', event_id: 'a', value: 9, items: [{item_id: 'x'}, {item_id: 'y'}]});
      dataLayer.push({event: 'purchase', event_id: 'b', value: 5, currency: 'EUR', items: [{item_id: 'z'}]});
      dataLayer.push({event: 'called'});""")
    assert visit.ga4_events() == [
        ("purchase", {"transaction_id": "a", "content_ids": ["x", "y"], "value": 9, "currency": "USD"}),
        ("purchase", {"transaction_id": "b", "content_ids": ["z"], "value": 5, "currency": "EUR"}),
        ("phone_click", {}),
    ]
    (call,) = visit.google("awct")
    assert not {"orderId", "conversionValue", "currencyCode"} & set(call)
    assert [hit["ev"] for hit in visit.meta_hits()] == ["Purchase", "Purchase", "Contact"]


def test_two_actions_with_one_ga4_name_each_fire_their_own_tags(web, tmp_path):
    second = event(when={"datalayer": "callback"}, also_called={"GA4": "generate_lead"})
    visit = Visit(web, Container(tmp_path, solar(mirror=MIRROR, events={"callback": second})))
    visit.run("dataLayer.push({event: 'callback'})")
    assert (visit.ga4_events(), visit.google("awct")) == ([("generate_lead", {})], [])


def test_a_push_by_a_tag_template_is_announced(web, container):
    visit = Visit(web, container)
    visit.run(f"inTemplate(() => {{ {quote_push('a')} }})")
    assert visit.ga4_events() == [LEAD]


@pytest.mark.parametrize(
    ("host", "announced", "tags"),
    [(f"shop.{HOST}", 1, 4), (f"staging.{HOST}", 1, 0), ("preview.example", 0, 0)],
)
def test_googles_tags_fire_on_the_live_hosts_alone(web, container, host, announced, tags):
    visit = Visit(web, container, host=host)
    visit.run(quote_push("a"))
    assert visit.page.evaluate("dataLayer.filter((push) => push.pixelplan_action).length") == announced
    assert len(visit.google(*GOOGLE)) == tags


def test_braces_in_a_plans_text_stay_text(web, tmp_path):
    when = [{"datalayer": {"id": "saved", "where": {"form": BRACES}}}, {"click": f'[title="{BRACES}"]'}]

    def with_odd_ga4_name(read):
        odd = read.events["odd"].model_copy(update={"also_called": {"GA4": BRACES}})
        return read.model_copy(update={"events": {**read.events, "odd": odd}})

    typed = solar(mirror=MIRROR, events={"odd": event(send={"custom": "Odd"}, when=when)})
    made = Container(tmp_path, typed, with_odd_ga4_name)
    text = json.dumps(made.version)
    for name in ("_event", *made.named("variable"), *made.named("builtInVariable")):
        text = text.replace("{{" + name + "}}", "")
    assert "{{" not in text
    assert f"| {BRACES} |" in made.text
    visit = Visit(web, made)
    visit.run(f"dataLayer.push({{event: 'saved', form: '{BRACES}'}})")
    assert visit.ga4_events() == [(BRACES, {})]
