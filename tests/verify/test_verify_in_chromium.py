"""Chromium records a page that is right, and pages that are wrong in each way. `verify` judges them."""

import json
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from pixelplan.cli.main import main
from support.pages import code_on_page
from support.projects import HOST, PIXEL, build, event, plan, write_project
from support.web import LIBRARY, Web

SITE, STAGING = f"https://{HOST}", f"https://staging.{HOST}"
ENDPOINT = "https://www.facebook.com/tr/"
PLAN = plan(
    staging={"hosts": [f"staging.{HOST}"], "pixel": "1000000000000008"},
    no_pixel_on=["/members/*"],
    events={
        "quote": event(on_pages=["/"], estimate={"value": 90, "basis": "Past sales"}),
        "tap": event(send="Contact", when="phone_link"),
        "seat": event(
            send="CompleteRegistration", when={"thank_you_page": "/thanks"}, params={"content_name": "seat"}
        ),
        "trial": event(
            send="CompleteRegistration",
            params={"content_name": "trial", "tier": {"one_of": ["team", "business"]}},
            server={"event_id": "The account's id"},
        ),
        "apply": event(send="SubmitApplication"),
    },
)
# What a developer pastes who follows Meta's own instructions.
BY_HAND = f"""<script>
window.fbq = function () {{
  fbq.callMethod ? fbq.callMethod.apply(fbq, arguments) : fbq.queue.push(arguments);
}};
fbq.queue = [];
fbq('init', '{PIXEL}');
fbq('track', 'PageView');
</script><script src="{LIBRARY}"></script>"""
QUOTE = "fbq('track', 'Lead', {value: 90, currency: 'USD'});"
POSTED = f"{{id: '{PIXEL}', ev: 'Lead', dl: location.href, 'cd[value]': 90, 'cd[currency]': 'USD'}}"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("verify"), {"client": PLAN})
    build(root)
    return root


@pytest.fixture
def recording(browser, tmp_path):
    """Serves the HTML at every address of the site, and records what the block does with a page."""

    @contextmanager
    def record(html):
        with browser.new_context(record_har_path=tmp_path / "visit.har") as context:
            web = Web(context)
            for address in (f"{STAGING}/", *(SITE + path for path in ("/", "/thanks", "/members/a"))):
                web.serve(address, f"<!doctype html><body>{html}")
            page, pending = context.new_page(), set()
            context.on("request", lambda request: pending.add(request))
            context.on("requestfinished", lambda request: pending.discard(request))
            context.on("requestfailed", lambda request: pending.discard(request))

            def settle(hits):
                for _ in range(1500):
                    if sum(url.startswith(ENDPOINT) for url in web.requests) >= hits and not pending:
                        return
                    page.wait_for_timeout(20)
                raise AssertionError(f"Waited in vain for {hits} hits: {web.requests}")

            yield page, web, settle

    return record


@pytest.fixture
def verify(project, tmp_path):
    def run(*options):
        arguments = [
            "--project",
            str(project),
            "verify",
            "client",
            str(tmp_path / "visit.har"),
            "--format",
            "json",
        ]
        result = CliRunner().invoke(main, [*arguments, *options], catch_exceptions=False)
        report = json.loads(result.stdout)
        assert result.exit_code == {"passed": 0, "failed": 1}[report["verdict"]]
        return {action["key"]: (action["status"], action["count"]) for action in report["actions"]}, {
            (found["severity"], found["rule"]) for found in report["findings"]
        }

    return run


def our_code(project, consent):
    block = code_on_page(project / "site/clients/client/install.html", "install")
    link = '<a href="tel:+15550100" onclick="event.preventDefault()">Call</a>'
    return f"{block}<script>pixelplan.setConsent({consent})</script>{link}"


def test_our_own_code_passes(project, recording, verify):
    with recording(our_code(project, "true")) as (page, _web, settle):
        page.goto(f"{SITE}/?utm_source=facebook&fbclid=IwAR1234567890")
        page.dblclick("a")
        page.evaluate("pixelplan.track('quote'); pixelplan.track('quote')")
        page.evaluate("pixelplan.track('trial', {tier: 'team'}, {eventID: 'a1'})")
        settle(4)
        page.goto(f"{SITE}/thanks")
        settle(6)
        page.reload()
        settle(7)
        page.goto(f"{SITE}/members/a")
        page.goto(f"{SITE}/")
        page.evaluate("pixelplan.track('trial', {tier: 'team'}, {eventID: 'a2'})")
        settle(9)
        page.goto(f"{STAGING}/")
        settle(10)
    actions, findings = verify(
        "--expect", "quote=1", "tap=1", "--expect", "trial=2", "--expect", "PageView=5"
    )
    assert findings == set()
    assert actions == {
        "quote": ("passed", 1), "tap": ("passed", 1), "seat": ("passed", 1), "trial": ("passed", 2),
        "apply": ("not_seen", 0),
    }  # fmt: skip
    assert verify("--expect", "quote=2")[1] == {("error", "unexpected-count")}
    assert verify("--consent", "refused")[1] == {("error", "request-without-consent")}


def test_our_own_code_is_silent_after_a_no(project, recording, verify):
    with recording(our_code(project, "false")) as (page, _web, settle):
        page.goto(f"{SITE}/")
        page.click("a")
        page.evaluate("new Promise((done) => pixelplan.track('quote', {}, {done}))")
        settle(0)
    assert verify("--consent", "refused")[1] == set()
    assert verify()[1] == {("error", "no-hits")}


TRANSPORTS = {
    "image": QUOTE,
    "form": f"""
        document.body.insertAdjacentHTML('beforeend',
          '<iframe name="f"></iframe><form method="post" target="f" action="{ENDPOINT}"></form>');
        for (const [name, value] of Object.entries({POSTED}))
          document.forms[0].append(Object.assign(document.createElement('input'), {{name, value}}));
        document.forms[0].submit();""",
    "beacon": f"""
        const data = new FormData();
        for (const [name, value] of Object.entries({POSTED})) data.append(name, value);
        navigator.sendBeacon('{ENDPOINT}', data);""",
}


@pytest.mark.parametrize("script", TRANSPORTS.values(), ids=TRANSPORTS)
def test_hand_written_code_passes_by_each_transport(recording, verify, script):
    with recording(BY_HAND) as (page, _web, settle):
        page.goto(f"{SITE}/")
        settle(1)
        page.evaluate(f"() => {{ {script} }}")
        settle(2)
    actions, findings = verify("--expect", "quote=1")
    assert (actions["quote"], findings) == (("passed", 1), set())


BROKEN = {
    "duplicate-event": (f"{SITE}/", QUOTE * 2, 3),
    "unplanned-event": (f"{SITE}/", "fbq('track', 'Donate')", 2),
    "misspelt-event": (f"{SITE}/", "fbq('track', 'contact')", 2),
    "automatic-event": (f"{SITE}/", "fbq('trackCustom', 'SubscribedButtonClick')", 2),
    "wrong-pixel": (f"{SITE}/", "fbq('init', '1000000000000002');" + QUOTE, 3),
    "live-hit-from-staging": (f"{STAGING}/", "", 1),
    "wrong-page": (f"{SITE}/thanks", QUOTE, 2),
    "missing-parameter": (f"{SITE}/", "fbq('track', 'Lead')", 2),
    "undeclared-parameter": (f"{SITE}/", "fbq('track', 'Contact', {source: 'plugin'})", 2),
    "malformed-parameter": (f"{SITE}/", QUOTE.replace("90", "'$90'"), 2),
    "missing-event-id": (
        f"{SITE}/",
        "fbq('track', 'CompleteRegistration', {content_name: 'trial', tier: 'team'}, {eventId: 'a1'})",
        2,
    ),
    "personal-data": (f"{SITE}/?email=jo%40mail.example", "", 1),
    "hit-on-excluded-page": (f"{SITE}/members/a", "", 1),
}


@pytest.mark.parametrize(("rule", "case"), BROKEN.items(), ids=BROKEN)
def test_a_broken_page_fails_for_its_own_reason(recording, verify, rule, case):
    address, script, hits = case
    with recording(f"{BY_HAND}<script>{script}</script>") as (page, _web, settle):
        page.goto(address)
        settle(hits)
    also = {("error", "no-hits")} if rule == "live-hit-from-staging" else set()
    assert verify()[1] == {("error", rule), *also}


def test_a_blocked_request_is_no_hit(recording, verify):
    with recording(f"{BY_HAND}<script>{QUOTE}</script>") as (page, web, settle):
        web.serve(ENDPOINT, None)
        page.goto(f"{SITE}/")
        settle(2)
    actions, findings = verify()
    assert actions["quote"] == ("not_seen", 0)
    assert findings == {("error", "no-hits"), ("warning", "not-delivered")}
