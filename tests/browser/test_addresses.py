"""An address that gives nothing away."""

import json

import pytest

from browser.node import exposed
from browser.visit import YES, script
from support.projects import HOST

TRACK = script("pixelplan.track('inquiry')")
PERSONAL = [
    "?email=ada@b.example",
    "?e=ada%40b.example",
    "?next=%2Fa%3Fe%3Dada%2540b.example",
    "?e=j%C3%BCrgen@m%C3%BCller.example",
    "?utm_content=ada@b.example",
    "#ada@b.example",
    "/users/ada@b.example",
    "?phone=555-555-0100",
    "?billing_phone=%2B49+30+123456",
    "?your-tel=030123456",
    "?ph=5555550100",
    "?phoneNumber=(555)%20555%200100",
    "?a1=%2B15555550100",
    "?telNr=030123456",
    "?mobilnummer=0171+1234567",
    "?rufnummer=030%2F123456",
    "?whatsapp=491711234567",
    "?contact%5Bphone%5D=5555550100",
    "?e=ada%2Bnews@mail.b-c.example",
]
HARMLESS = [
    "?utm_source=phone&utm_phone=1234567&fbclid=IwAR_123456789",
    "/@ada.lovelace",
    "/maps/@52.5,13.4",
    "?image=logo@2x.png",
    "?hotel=12345678&phone=&mobile=1",
    "?order=123456789012&share=100%",
    "/expose?immobilie=1234567",
    "?handyman=123456&mobility_plan=202612",
    "?smartphone_id=123456&mobileAppId=123456789&cell_id=123456",
    "?utm_content=Reel@9:16.final&utm_campaign=Sale@Home|v2.new",
    "?image=logo@2x.gif&icon=pin@3x.svg",
    "/docs/vue@3.4.0/guide.html",
]


def test_which_addresses_are_personal(visit):
    visit.open(script(exposed("holdsContact")))
    rests = json.dumps(PERSONAL + HARMLESS)
    assert visit.value(f"{rests}.filter((rest) => holdsContact('https://{HOST}' + rest))") == PERSONAL


def test_personal_data_in_the_address_withholds_hits(visit, pasted):
    visit.open(pasted.install("basic"), YES, TRACK, path="/thanks?email=ada%40b.example")
    visit.expect_silence()
    assert visit.page.url.endswith("?email=ada%40b.example")


def test_strip_leaves_it_out_of_the_hit_and_the_page_as_it_was(visit, pasted):
    kept = "utm_source=a+b%2fc&fbclid=IwAR_aB-1"
    path = f"/thanks?email=ada%40b.example&{kept}&phone=5555550100#to=ada@b.example"
    visit.open(script("history.replaceState({ step: 2 }, '')"), pasted.install("strip"), path=path)
    assert visit.page.url.endswith(path)
    visit.paste(YES)
    visit.expect(PageView=1, CompleteRegistration=1)
    assert {hit["dl"] for hit in visit.web.hits} == {f"https://{HOST}/thanks?{kept}"}
    assert visit.value("history.state") == {"step": 2}
    assert visit.value("location.href").endswith(path)


@pytest.mark.parametrize("path", ["/users/ada@b.example", "/?utm_content=ada@b.example"])
def test_what_strip_may_not_remove_still_withholds(visit, pasted, path):
    visit.open(pasted.install("strip"), YES, TRACK, path=path)
    visit.expect_silence()
    assert visit.page.url.endswith(path)


@pytest.mark.parametrize("slug", ["basic", "strip", "partner"])
@pytest.mark.parametrize(
    ("rest", "reported"),
    [
        ("?first_name=Ada&step=2&last_name=Lovelace", "?step=2"),
        ("?reset_password_token=Ada1", ""),
        ("?next=%2Fa%3Ffirst_name%3DAda&b=#access_token=Ada1&c", "?b=#c"),
        ("?utm_content=spring@9x16.mp4#", "?utm_content=spring@9x16.mp4#"),
    ],
)
def test_names_and_tokens_are_left_out_of_address_and_referrer_and_cost_no_hit(
    visit, pasted, slug, rest, reported
):
    visit.serve("/next", pasted.install(slug), YES)
    visit.ready(pasted.install(slug), TRACK, path=f"/{rest}")
    visit.expect(PageView=1, Lead=1)
    assert {hit["dl"] for hit in visit.web.hits} == {f"https://{HOST}/{reported}"}
    assert visit.value("location.href") == f"https://{HOST}/{rest}"

    visit.follow("location = '/next'")
    visit.expect(PageView=2, Lead=1)
    assert visit.web.hits[-1]["rl"] == f"https://{HOST}/{reported}".split("#")[0]
    assert visit.value("document.referrer") == f"https://{HOST}/{rest}".split("#")[0]
    assert "Ada" not in "".join(visit.web.to_meta)


def test_under_strip_an_email_address_in_the_referrer_costs_no_hit(visit, pasted):
    visit.ready(pasted.install("strip"), referer=f"https://{HOST}/form?email=ada%40b.example&a=1")
    assert visit.web.hits[0]["rl"] == f"https://{HOST}/form?a=1"


def test_the_sites_router_never_hears_of_the_cleaning(visit, pasted):
    router = script("""window.heard = [];
      for (const type of ['popstate', 'hashchange']) addEventListener(type, () => heard.push(type));
      for (const type of ['navigate', 'currententrychange'])
        navigation.addEventListener(type, () => heard.push(type));
      const { replaceState } = history;
      history.replaceState = (...given) => { heard.push('replace'); replaceState.apply(history, given) }""")
    visit.ready(pasted.install("strip"), router, path="/?email=ada%40b.example#token=1")
    assert visit.web.hits[0]["dl"] == f"https://{HOST}/"
    assert visit.value("heard") == []


def test_a_hit_waits_while_the_browser_refuses_to_change_the_address(visit, pasted):
    throttle = script("""const { replaceState } = History.prototype; window.throttled = true;
      History.prototype.replaceState = function (...given) {
        if (throttled) throw new DOMException('Too often', 'SecurityError');
        replaceState.apply(this, given);
      }""")
    visit.open(throttle, pasted.install("basic"), YES, path="/?first_name=Ada")
    visit.until(lambda: visit.value("!!fbq.callMethod && !fbq.queue.length"))
    visit.expect()
    visit.run("throttled = false")
    visit.expect(PageView=1)
    assert visit.web.hits[0]["dl"] == f"https://{HOST}/"
