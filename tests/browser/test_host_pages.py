"""Ordinary things that sites do, which must neither stop the code nor be broken by it."""

import pytest

from browser.banners import Imitation
from browser.plans import STAGING_PIXEL
from browser.visit import BASE_CODE, YES, script
from support.projects import HOST, PIXEL
from support.web import LIBRARY

TRACK = script("pixelplan.track('inquiry')")
OWN_PUSH = script("dataLayer.push = function () { return Array.prototype.push.apply(this, arguments) }")


def test_the_script_tag_may_be_named_pixelplan(visit, pasted):
    visit.open(pasted.install("basic").replace("<script", '<script id="pixelplan"'), YES, TRACK)
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize(
    "theme",
    [
        "var navigation = { init() {} }",
        "var navigation = { transition: 'fade' }",
        "var parent = document.head",
        # Meta's real library sends nothing without these two, with or without our code.
        pytest.param("var URL = 'https://client.example/'", marks=pytest.mark.standin_only),
        pytest.param("function Map() {}", marks=pytest.mark.standin_only),
    ],
)
def test_a_theme_may_use_a_browsers_global_for_itself(visit, pasted, theme):
    head = script(theme), pasted.install("basic"), YES
    visit.open(*head, TRACK, path="/thanks?name=Ada", referer="https://search.example/")
    visit.expect(PageView=1, Lead=1, CompleteRegistration=1)
    visit.page.reload()
    visit.run("skip(3000); pixelplan.track('custom')")
    visit.until(lambda: visit.web.sent("GuideOpened"))
    assert len(visit.web.sent("CompleteRegistration")) == 1


@pytest.mark.parametrize("policy", [None, "same-origin"])
def test_a_form_on_a_no_pixel_page_keeps_the_origin_that_csrf_checks_need(visit, pasted, policy):
    meta = f'<meta name="referrer" content="{policy}">' if policy else ""
    form = '<form method="post" action="/members/login"><button>Log in</button></form>'
    visit.serve("/members/login")
    visit.open(meta, pasted.install("basic"), path="/members/", body=form)
    with visit.page.expect_request("**/login") as sent:
        visit.page.click("button")
    visit.page.wait_for_url("**/login")
    assert sent.value.headers["origin"] == f"https://{HOST}"


@pytest.mark.parametrize("policy", ["no-referrer", "same-origin"])
def test_a_stricter_referrer_policy_is_not_loosened(visit, pasted, policy):
    visit.serve("/", host="other.example")
    visit.open(f'<meta name="referrer" content="{policy}">', pasted.install("basic"), path="/members/")
    visit.follow("location = 'https://other.example/'")
    assert visit.value("document.referrer") == ""


def test_a_withdrawal_is_seen_when_the_site_has_replaced_the_data_layers_push(visit, pasted):
    banner = Imitation(visit, "google_consent_mode")
    banner.remember(True)
    visit.open(banner.markup(), pasted.install("cmp-google-consent-mode"), OWN_PUSH)
    visit.expect(PageView=1)
    visit.run("cmp.withdraw(); pixelplan.track('inquiry')")
    visit.expect(PageView=1)
    visit.run("cmp.accept(); pixelplan.track('inquiry')")
    visit.expect(PageView=1, Lead=1)


def test_a_success_counts_once_when_the_site_has_replaced_the_data_layers_push(visit, pasted):
    visit.ready(pasted.parts("triggers", "datalayer"), OWN_PUSH)
    visit.run("dataLayer.push('text', { event: 'signed_up' })")
    visit.expect(PageView=1, Lead=1)
    visit.run("skip(3000)")
    visit.expect(PageView=1, Lead=1)


def test_a_site_may_push_the_same_object_for_each_success(visit, pasted):
    visit.ready(pasted.parts("triggers", "datalayer"))
    visit.run("const same = { event: 'signed_up' }; dataLayer.push(same); skip(3000); dataLayer.push(same)")
    visit.expect(PageView=1, Lead=2)


def test_strip_keeps_a_route_in_the_fragment(visit, pasted):
    visit.ready(pasted.install("strip"), path="/app#/confirm?email=ada%40b.example&step=2")
    assert visit.web.hits[0]["dl"] == f"https://{HOST}/app#/confirm?step=2"


@pytest.mark.parametrize(
    ("host", "started", "leads"),
    [(HOST, PIXEL, 1), (f"staging.{HOST}", STAGING_PIXEL, 1), (f"staging.{HOST}", PIXEL, 0)],
)
def test_staging_never_reaches_the_live_pixel_through_the_sites_base_code(
    visit, pasted, host, started, leads
):
    visit.ready(script(BASE_CODE % (LIBRARY, started)), pasted.install("existing"), host=host)
    visit.paste(TRACK)
    visit.expect(PageView=1, Lead=leads)


@pytest.mark.parametrize("confirmation", ["hidden>Thanks", ">", ">Thanks"], ids=["hidden", "empty", "shown"])
@pytest.mark.parametrize("trigger", ["element_shown", "webflow"])
def test_watching_a_confirmation_forces_no_layout_for_each_change(visit, pasted, trigger, confirmation):
    body = f'<div class="w-form"><form></form><p class="done w-form-done" {confirmation}</p></div><h1>Hi</h1>'
    visit.ready(pasted.parts("triggers", trigger), body=body)
    tools = visit.page.context.new_cdp_session(visit.page)
    tools.send("Performance.enable")

    def layouts():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    before = layouts()
    visit.run("for (let i = 0; i < 100; i++) await (document.querySelector('h1').style.width = i + 'px')")
    assert layouts() - before < 10
    tools.detach()


def test_a_confirmation_on_a_busy_page_is_seen_even_if_the_page_leaves_at_once(visit, pasted):
    visit.serve("/next", pasted.wrapper("triggers"), YES)
    visit.ready(pasted.parts("triggers", "element_shown"), body="<h1>Hi</h1><p class=done hidden>Thanks</p>")
    visit.follow("""(async () => {
      for (let i = 0; i < 100; i++) await (document.querySelector('h1').style.width = i + 'px');
      document.querySelector('p').hidden = false;
      location = '/next';
    })()""")
    visit.expect(PageView=2, Lead=1)


@pytest.mark.parametrize("entry", ["{ event: 'other' }", "'text'"])
def test_a_push_does_not_read_the_whole_data_layer_again(visit, pasted, entry):
    counting = script("""window.reads = 0;
      dataLayer = new Proxy([], { get: (list, name) => (reads++, list[name]) })""")
    visit.ready(counting, pasted.parts("triggers", "datalayer"))
    reads = visit.run(f"reads = 0; for (let i = 0; i < 1000; i++) dataLayer.push({entry}); return reads")
    assert reads < 20 * 1000


def test_a_data_layer_that_is_cut_from_its_start_is_still_followed(visit, pasted):
    visit.ready(pasted.parts("triggers", "datalayer"), OWN_PUSH)
    visit.run("dataLayer.push({}, {}, {}); pixelplan.status()")
    visit.run("dataLayer.push({ event: 'signed_up' }); dataLayer.shift()")
    visit.expect(PageView=1, Lead=1)


def test_a_routers_navigation_is_not_aborted_to_clean_its_address(visit, pasted):
    router = script("""navigation.addEventListener('navigate', (event) => event.intercept({
      handler: () => new Promise((drawn) => setTimeout(drawn, 100))
    }))""")
    visit.ready(pasted.install("app"), router)
    visit.run("await navigation.navigate('/search?name=Ada').finished")
    visit.expect(PageView=2)
    assert "Ada" not in "".join(visit.web.to_meta)
