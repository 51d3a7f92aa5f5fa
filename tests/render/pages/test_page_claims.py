"""What the Consent, Install and event pages claim, held against what their own code does."""

import pytest

from support.pages import code_on_page, text_on_page
from support.projects import HOST, build, event, plan, write_project

pytestmark = pytest.mark.slow

STAGING = {"hosts": ["staging.client.example"], "pixel": "1000000000000008"}
YES = "<script nonce=ours>pixelplan.setConsent(true)</script>"
STORED = """() => [
  ...document.cookie.split('; ').filter(Boolean).map((pair) => [pair.split('=')[0], 'Cookie']),
  ...Object.keys(localStorage).map((name) => [name, 'Local storage']),
  ...Object.keys(sessionStorage).map((name) => [name, 'Session storage']),
]"""
ROWS = "(rows) => rows.map((row) => [...row.querySelectorAll('th > code, td')].map((at) => at.textContent))"


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    events = {
        "inquiry": event(),
        "order": event(send="Purchase", value="dynamic", server={"event_id": "The order's number"}),
        "fixed": event(send="Subscribe", value=20),
        "receipt": event(send="Donate", when={"thank_you_page": "/paid"}, value={"from_query": "total"}),
    }
    plans = {
        "own": plan(events=events, currency="EUR", staging=STAGING),
        "shared": plan(other_pixels=True, personal_data_in_url="strip"),
        "existing": plan(base_code="existing"),
    }
    return build(write_project(tmp_path_factory.mktemp("claims"), plans)) / "clients"


@pytest.fixture
def install(web, clients):
    """Opens a page that holds a client's block, says yes, and waits for the PageView."""

    def install(client, query="", host=HOST, policy=""):
        block = code_on_page(clients / client / "install.html", "install")
        head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">' if policy else ""
        web.serve(f"https://{host}/", head + block.replace("<script", "<script nonce=ours", 1) + YES)
        page = web.context.new_page()
        page.add_init_script("window.__metaConfig = { cookies: true }")
        with page.expect_response("https://www.facebook.com/tr/**"):
            page.goto(f"https://{host}/{query}")
        return page

    return install


def track(page, call):
    with page.expect_response("https://www.facebook.com/tr/**"):
        page.evaluate(f"pixelplan.track({call})")


def stored(page):
    return {tuple(entry) for entry in page.evaluate(STORED)}


@pytest.mark.parametrize("client", ["own", "shared"])
def test_the_storage_table_names_what_is_stored_and_what_a_no_removes(web, clients, install, client):
    web.serve_folder("https://agency.example/", clients)
    consent = web.context.new_page()
    consent.goto(f"https://agency.example/{client}/consent.html")
    rows = consent.locator(".rows--storage tbody tr").evaluate_all(ROWS)
    # Only some pixels write these two, and the stand-in is not one of them.
    removed = {(name, kind): last for name, kind, *_, last in rows if name not in ("_fbleid", "aemSource")}

    page = install(client, "?fbclid=AbC123")
    track(page, "'inquiry'")
    assert stored(page) == set(removed)
    page.evaluate("pixelplan.setConsent(false)")
    assert stored(page) == {entry for entry, answer in removed.items() if answer == "No"}


def test_staging_stores_under_the_name_that_the_page_gives(clients, install):
    name = f"pixelplan_{STAGING['pixel']}"
    assert f"as in {name}." in text_on_page(clients / "own/consent.html")
    assert (name, "Cookie") in stored(install("own", host=STAGING["hosts"][0]))


def test_the_install_pages_fingerprint_is_the_one_that_the_site_reports(clients, install):
    reported = install("own").evaluate("pixelplan.status().fingerprint")
    assert f"This code's fingerprint is {reported}." in text_on_page(clients / "own/install.html")


@pytest.mark.parametrize("client", ["own", "shared"])
def test_a_policy_that_allows_only_what_the_install_page_lists_lets_events_out(web, clients, install, client):
    listed = [code_on_page(clients / client / "install.html", block) for block in ("csp", "trusted-types")]
    directives = "".join(listed).replace("script-src", "script-src 'nonce-ours'").splitlines()
    policy = "; ".join(["default-src 'none'", "require-trusted-types-for 'script'", *directives])
    track(install(client, policy=policy), "'inquiry'")
    assert [hit["ev"] for hit in web.hits] == ["PageView", "Lead"]


def test_the_install_page_says_what_to_allow_for_a_gateway(clients):
    text = text_on_page(clients / "own/install.html")
    assert "add the gateway's host and its fallback host to connect-src" in text


def test_the_install_page_claims_to_end_automatic_matching_only_where_the_block_starts_the_pixel(clients):
    own, existing = (text_on_page(clients / name / "install.html") for name in ("own", "existing"))
    assert "ends Automatic Advanced Matching" in own
    assert "ends Automatic Advanced Matching" not in existing
    assert "A rule on the site's own PageView may fire before that." in existing
    assert "so still delete the rules" in own and "so still delete the rules" in existing


def test_the_consent_page_says_what_becomes_of_personal_data_in_the_address(web, clients, install):
    assert "phone parameter Events are withheld" in text_on_page(clients / "own/consent.html")
    assert "phone parameter It is left out" in text_on_page(clients / "shared/consent.html")
    query = "?first_name=Ada&reset_password_token=abc&email=ada@b.example&step=2"
    page = install("shared", query)
    assert web.hits[0]["dl"] == f"https://{HOST}/?step=2"
    assert page.evaluate("location.search") == query


def test_a_later_yes_is_explained_where_a_page_is_the_action(clients):
    assert "A later yes on a thank-you page It counts" in text_on_page(clients / "own/consent.html")
    assert "says yes only on the thank-you page" in text_on_page(clients / "own/events/receipt.html")


def test_only_a_run_time_amount_is_said_to_take_a_currency(web, clients, install):
    order = text_on_page(clients / "own/events/order.html")
    assert "A currency beside the value wins over the plan's EUR." in order
    assert "A currency code in params.currency wins over the plan's EUR." in order
    assert "the address's currency parameter" in text_on_page(clients / "own/events/receipt.html")
    assert "wins over" not in text_on_page(clients / "own/events/fixed.html")
    track(install("own"), "'order', { value: 39000, currency: 'HUF' }, { eventID: '1' }")
    assert web.sent("Purchase")[0]["cd[currency]"] == "HUF"
