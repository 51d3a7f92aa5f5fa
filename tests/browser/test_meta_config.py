"""What a pixel's own config adds: codeless rules, form scraping, cookies and a gateway."""

import json

import pytest

from browser.visit import BASE_CODE, CONFIG, YES, script
from support.projects import HOST, PIXEL
from support.web import LIBRARY

pytestmark = pytest.mark.standin_only

NO = script("pixelplan.setConsent(false)")
RULES = [
    {"id": "1", "event": "StartTrial", "text": "send"},
    {"id": "2", "event": "Donate", "url": f"https://{HOST}/thanks"},
]
FORM = '<form onsubmit="return false"><input type="email" value="ada@b.example"><button>Send</button></form>'
STORED = "[document.cookie, ...Object.keys(localStorage), ...Object.keys(sessionStorage)].join(' ').trim()"


def config(**features):
    return script(f"__metaConfig = {json.dumps(features)}")


def cookies(visit, name):
    return [cookie for cookie in visit.page.context.cookies() if cookie["name"] == name]


def test_without_us_the_rules_do_fire(visit):
    visit.open(config(rules=RULES), path="/thanks", body=FORM + script(BASE_CODE % (LIBRARY, PIXEL)))
    visit.expect(PageView=1, Donate=1)
    visit.page.click("button")
    visit.expect(PageView=1, Donate=1, StartTrial=1)


@pytest.mark.parametrize("slug", ["basic", "partner"])
def test_only_the_plans_events_go_also_after_a_no_and_a_new_yes(visit, pasted, slug):
    features = config(rules=RULES, automaticMatching=True, pageMetadata=True)
    visit.open(features, "<title>Ada</title>", pasted.install(slug), path="/thanks", body=FORM + YES)
    visit.expect(PageView=1, CompleteRegistration=1)
    for answer in (NO, YES):
        visit.page.click("button")
        visit.paste(answer)
    visit.run("pixelplan.track('inquiry')")
    visit.expect(PageView=1, CompleteRegistration=1, Lead=1)
    assert [field for hit in visit.web.hits for field in hit if field.startswith(("udff", "pmd"))] == []


def test_rules_are_off_under_the_sites_own_base_code(visit, pasted):
    visit.ready(
        config(rules=RULES), script(BASE_CODE % (LIBRARY, PIXEL)), pasted.install("existing"), body=FORM
    )
    visit.drain()
    visit.page.click("button")
    visit.expect(PageView=1)


def test_the_switches_come_before_init(visit, pasted):
    visit.web.hold(LIBRARY)
    visit.open(pasted.install("basic"), YES)
    calls = visit.value("fbq.queue.map((call) => [...call])")
    before = calls[: calls.index(["init", PIXEL])]
    assert ["set", "autoConfig", False, PIXEL] in before
    assert {call[2] for call in before if call[:2] == ["optOut", PIXEL]} >= {"ESTRuleEngine", "SmartSetup"}


@pytest.mark.parametrize(
    ("host", "click", "domain", "value"),
    [
        (HOST, "IwAR_a-1", f".{HOST}", "IwAR_a-1"),
        (f"go.{HOST}", "Iw.AR", f".{HOST}", "Iw__DOT__AR"),
    ],
)
def test_the_click_id_outlives_a_route_change_before_the_yes(visit, pasted, host, click, domain, value):
    visit.open(config(cookies=True), pasted.install("basic"), NO, host=host, path=f"/?fbclid={click}&a=1")
    visit.run("history.pushState(null, '', '/next')")
    visit.expect_silence()
    visit.paste(YES)
    visit.expect(PageView=1)
    (cookie,) = cookies(visit, "_fbc")
    assert (cookie["domain"], cookie["value"]) == (domain, visit.web.hits[0]["fbc"])
    assert [part for part in cookie["value"].split(".") if len(part) != 13] == ["fb", "1", value]


def test_the_click_id_is_found_when_a_router_ran_before_the_block(visit, pasted):
    router = script("history.replaceState(null, '', '/')")
    visit.ready(config(cookies=True), router, pasted.install("basic"), path="/?fbclid=IwAR1")
    assert visit.web.hits[0]["fbc"].endswith(".IwAR1")


def test_the_same_click_keeps_its_time_and_a_new_one_replaces_it(visit, pasted):
    for click in ("one", "one", "two"):
        visit.ready(config(cookies=True), pasted.install("basic"), path=f"/?fbclid={click}")
    first, again, other = (hit["fbc"] for hit in visit.web.hits)
    assert again == first and other.endswith(".two")


@pytest.mark.parametrize("host", [HOST, f"go.{HOST}"])
def test_a_no_leaves_nothing_stored(visit, pasted, host):
    visit.ready(config(cookies=True), pasted.install("basic"), path="/thanks?fbclid=IwAR1", host=host)
    visit.expect(PageView=1, CompleteRegistration=1)
    assert all(name in visit.value(STORED) for name in ("_fbp", "_fbc", "multiFbc", "lastExternalReferrer"))
    visit.paste(NO)
    assert visit.value(STORED) == ""


def test_nor_does_a_config_that_arrives_after_the_no(visit, pasted):
    visit.web.hold(CONFIG)
    visit.open(config(cookies=True), pasted.install("basic"), YES, path="/?fbclid=IwAR1")
    visit.until(lambda: visit.web.asked_for(CONFIG))
    visit.run("""pixelplan.setConsent(false);
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...given) { window.wrote = true; setItem.apply(this, given) }""")
    visit.web.release(CONFIG)
    visit.until(lambda: visit.value("window.wrote"))
    visit.expect()
    assert visit.value(STORED) == ""


def test_a_no_that_was_given_where_the_block_is_not_is_carried_out_on_the_next_page(visit, pasted):
    visit.ready(config(cookies=True), pasted.install("basic"), path="/?fbclid=IwAR1")
    visit.open(pasted.install("basic"), NO)
    assert visit.value(STORED) == ""


def test_a_banner_that_says_no_before_its_stored_yes_costs_no_cookie(visit, pasted):
    visit.ready(config(cookies=True), pasted.install("basic"), path="/?fbclid=IwAR1")
    visit.ready(config(cookies=True), pasted.install("basic"), NO, path="/next")
    first, second = ((hit["fbp"], hit["fbc"]) for hit in visit.web.hits)
    assert second == first


def test_where_pixels_share_the_library_a_no_leaves_metas_storage(visit, pasted):
    visit.ready(config(cookies=True), pasted.install("partner"), path="/?fbclid=IwAR1")
    visit.paste(NO)
    stored = visit.value(STORED)
    assert "_fbp" in stored and "multiFbc" in stored and "pixelplan" not in stored


def test_the_gateways_copy_has_the_clean_address_too(visit, pasted):
    visit.web.serve("https://gateway.example/events", "")
    with visit.page.expect_request("https://gateway.example/events") as copy:
        visit.ready(config(gateway=True), pasted.install("strip"), path="/?email=ada@b.example&name=Ada&a=1")
    assert copy.value.post_data_json["website_context"]["location"] == f"https://{HOST}/?a=1"


def test_hits_wait_while_the_library_would_hold_them_out_of_sight(visit, pasted):
    visit.ready(pasted.install("basic"))
    visit.run("fbq.instance = { asyncParamPromisesAllSettled: false }; pixelplan.track('inquiry')")
    visit.expect(PageView=1)
    visit.run("fbq.instance.asyncParamPromisesAllSettled = true")
    visit.expect(PageView=1, Lead=1)
