"""The example plans, pasted from their built pages."""

from hashlib import sha256

import pytest

from browser.banners import CookieConsent, Imitation
from browser.visit import JQUERY, Pasted

# So that the quick tests run pasted code in a browser too.
pytestmark = pytest.mark.quick


@pytest.fixture(scope="module")
def examples(example_site):
    return Pasted(example_site)


def succeed(visit, trigger, argument="", identifier="1"):
    visit.run(f"""const vendor = pixelplanVendors.trigger('{trigger}', {{ window }});
      vendor.install(); await vendor.succeed({{ argument: '{argument}', id: '{identifier}' }})""")


def test_northside_heating(visit, examples):
    banner = CookieConsent(visit, "real_cookieconsent")
    links = '<a href="/files/price-guide.pdf" onclick="return false">Prices</a>'
    visit.open(
        examples.install("northside-heating"), banner.markup(), host="northside-heating.example", body=links
    )
    banner.started()
    succeed(visit, "contact_form_7", "412")
    visit.expect_silence()
    banner.choose(True)
    for form in ("412", "413"):
        succeed(visit, "contact_form_7", form)
    succeed(visit, "phone_link")
    visit.page.click("text=Prices")
    visit.expect(PageView=1, Lead=1, Contact=1, PriceGuideOpened=1)
    assert visit.parameters("Lead") == {"value": "90", "currency": "USD"}
    assert {hit["id"] for hit in visit.web.hits} == {"1000000000000005"}


def test_tennisschule_weiss(visit, examples):
    banner = Imitation(visit, "cookiebot")
    banner.remember(True)
    head = examples.install("tennisschule-weiss") + JQUERY + banner.markup()
    assert head.startswith('<script data-cookieconsent="ignore" ')
    visit.open(head, host="tennis-weiss.example", path="/mitglieder/plan")
    visit.expect_silence()
    visit.open(head, host="tennis-weiss.example")
    succeed(visit, "wpforms", "58")
    succeed(visit, "whatsapp_link")
    succeed(visit, "calendly")
    visit.expect(PageView=1, Lead=1, Contact=1)
    visit.open(head, host="www.tennis-weiss.example", path="/probestunde/")
    succeed(visit, "calendly", identifier="INVITEE")
    visit.expect(PageView=2, Lead=1, Contact=1, Schedule=1)
    assert visit.web.sent("Schedule")[0]["eid"] == "INVITEE"


def test_brightdesk_from_its_download(visit, examples, example_site):
    banner = Imitation(visit, "onetrust")
    banner.remember(True)
    visit.web.serve("https://cdn.example/pixel.js", example_site / "clients/brightdesk/downloads/pixel.js")
    visit.open(
        '<script src="https://cdn.example/pixel.js"></script>', banner.markup(), host="app.brightdesk.example"
    )
    visit.expect(PageView=1)
    succeed(visit, "hubspot_form", "11111111-aaaa-4aaa-8aaa-111111111111", "conversion-1")
    visit.run(examples.event("brightdesk", "partner", "usage"))
    visit.run("history.pushState(null, '', '/webinar/confirmed')")
    visit.expect(PageView=2, Lead=1, SubmitApplication=1, CompleteRegistration=1)
    visit.run("pixelplan.track('trial', { tier: 'team', seats: 5 }, { eventID: 'account-9' })")
    visit.expect(PageView=2, Lead=1, SubmitApplication=1, CompleteRegistration=2)
    assert visit.parameters("CompleteRegistration") == {"content_name": "trial", "tier": "team", "seats": "5"}
    assert visit.event_ids() == ["conversion-1", "account-9"]
    assert {(hit["id"], hit["dpo"]) for hit in visit.web.hits} == {("10000000000000003", "LDU")}


def test_harbour_solar(visit, examples):
    banner = Imitation(visit, "cookiebot")
    banner.remember(True)
    head, host = examples.install("harbour-solar") + banner.markup(), "harboursolar.example"
    fields = '<input id="quote-email" value="Ada@example.org"><input id="quote-phone" value="07700 900123">'
    visit.open(head, host=host, path="/calculator/#/roof", body=fields)
    visit.expect(PageView=1)
    visit.run("location.hash = '#/result'")
    visit.expect(PageView=2, SavingsCalculated=1)
    visit.run("""dataLayer.push({ event: 'form_success', form: { id: 'newsletter' } });
      dataLayer.push({
        event: 'form_success',
        form: { id: 'quote', system: 'both' },
        lead: { reference: 'Q-17', expected_margin: 310 }
      })""")
    visit.expect(PageView=2, SavingsCalculated=1, Lead=1)
    assert visit.parameters("Lead") == {"system": "both", "value": "310", "currency": "GBP"}
    assert visit.event_ids() == ["Q-17"]
    assert visit.web.sent("Lead")[0]["ud[ph]"] == sha256(b"447700900123").hexdigest()
    announced = visit.value("dataLayer.filter((entry) => entry.pixelplan_action).map((entry) => entry.event)")
    assert announced == ["calculator_complete", "newsletter_signup", "generate_lead"]
    for status in ("failed", "succeeded"):
        path = f"/deposit/return?redirect_status={status}"
        visit.open(head, host=host, path=path, referer="https://pay.cardpayments.example/")
        visit.until(lambda: visit.value("!!window.fbq?.callMethod && !fbq.queue.length"))
    visit.expect(PageView=4, SavingsCalculated=1, Lead=1, Purchase=1)
