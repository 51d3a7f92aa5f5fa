"""Example plans, pasted from their built pages, send exactly their hits."""

import json

import pytest

from browser.banners import Imitation
from browser.visit import Pasted, page_tools
from engines.visit import banner
from engines.web import javascript
from support.projects import NODE_MODULES


@pytest.fixture(scope="module")
def examples(example_site):
    return Pasted(example_site)


@pytest.fixture
def libraries(visit):
    """The tags of jQuery and of the vendors' imitations."""
    jquery = (NODE_MODULES / "jquery" / "dist" / "jquery.js").read_text("utf-8")
    files = {"https://cdn.example/jquery.js": jquery, "https://cdn.example/vendors.js": page_tools()}
    visit.web.answers |= {address: javascript(text) for address, text in files.items()}
    return "".join(f'<script src="{address}"></script>' for address in files)


def stored_yes(platform):
    imitation = Imitation(None, platform)
    imitation.remember(True)
    return imitation.markup()


def succeed(visit, trigger, **choices):
    visit.tab.run(f"""const vendor = pixelplanVendors.trigger('{trigger}', {{ window }});
      vendor.install();
      return vendor.succeed({json.dumps(choices)});""")


def parameters(hit):
    return {name[3:-1]: value for name, value in hit.items() if name.startswith("cd[")}


def test_northside_heating(visit, examples, libraries):
    home = "https://northside-heating.example/"
    guide = '<a id="guide" href="/files/price-guide.pdf" onclick="return false">Prices</a>'
    head = examples.install("northside-heating") + libraries
    visit.serve(home, head=head, body=guide + banner("northside-heating.example"))
    visit.go(home)
    succeed(visit, "contact_form_7", argument="412")
    visit.expect_silence()
    visit.say_yes()
    succeed(visit, "contact_form_7", argument="413")
    visit.expect(PageView=1)
    succeed(visit, "contact_form_7", argument="412")
    succeed(visit, "phone_link")
    visit.tab.click("#guide")
    visit.expect(PageView=1, Lead=1, Contact=1, PriceGuideOpened=1)
    assert parameters(visit.sent("Lead")[0]) == {"value": "90", "currency": "USD"}
    assert {hit["id"] for hit in visit.web.hits} == {"1000000000000005"}


def test_tennisschule_weiss(visit, examples, libraries):
    home = "https://tennis-weiss.example/"
    head = examples.install("tennisschule-weiss") + libraries
    for path in ("", "mitglieder/plan", "probestunde/"):
        visit.serve(home + path, head=head, body=stored_yes("cookiebot"))
    visit.go(home + "mitglieder/plan")
    visit.expect_silence()
    visit.go(home)
    succeed(visit, "wpforms", argument="58")
    succeed(visit, "whatsapp_link")
    succeed(visit, "calendly")
    visit.expect(PageView=1, Lead=1, Contact=1)
    visit.go(home + "probestunde/")
    succeed(visit, "calendly", id="INVITEE")
    visit.expect(PageView=2, Lead=1, Contact=1, Schedule=1)
    assert visit.sent("Schedule")[0]["eid"] == "INVITEE"
    assert {hit["id"] for hit in visit.web.hits} == {"1000000000000001"}


def test_brightdesk(visit, examples, libraries):
    app = "https://app.brightdesk.example/"
    visit.serve(app, head=examples.install("brightdesk") + libraries, body=stored_yes("onetrust"))
    visit.go(app)
    succeed(visit, "hubspot_form", argument="11111111-aaaa-4aaa-8aaa-111111111111", id="conversion-1")
    visit.tab.run(examples.event("brightdesk", "partner", "usage"))
    visit.expect(PageView=1, Lead=1, SubmitApplication=1)
    visit.tab.run("history.pushState(null, '', '/webinar/confirmed')")
    visit.expect(PageView=2, Lead=1, SubmitApplication=1, CompleteRegistration=1)
    visit.tab.run("pixelplan.track('trial', { tier: 'team', seats: 5 }, { eventID: 'account-9' })")
    visit.expect(PageView=2, Lead=1, SubmitApplication=1, CompleteRegistration=2)
    [demo], [webinar, trial] = visit.sent("Lead"), visit.sent("CompleteRegistration")
    assert parameters(demo) == {"value": "120", "currency": "USD"}
    assert parameters(webinar) == {"content_name": "webinar"}
    assert parameters(trial) == {"content_name": "trial", "tier": "team", "seats": "5"}
    assert (demo["eid"], trial["eid"]) == ("conversion-1", "account-9")
    assert {(hit["id"], hit["dpo"]) for hit in visit.web.hits} == {("10000000000000003", "LDU")}
