"""Sites with a strict Content Security Policy."""

import pytest

from browser.visit import YES, script

TRACK = script("pixelplan.track('inquiry')")
TRUSTED = "require-trusted-types-for 'script'"
DEFAULT_POLICY = script("trustedTypes.createPolicy('default', { createScriptURL: (address) => address })")


def policy(text):
    return f'<meta http-equiv="Content-Security-Policy" content="{text}">'


@pytest.mark.parametrize("sources", ["https://connect.facebook.net", "'strict-dynamic'"])
def test_a_nonce(visit, pasted, sources):
    code = pasted.install("basic") + YES + TRACK
    visit.open(policy(f"script-src 'nonce-abc' {sources}"), code.replace("<script", '<script nonce="abc"'))
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize("slug", ["basic", "partner"])
@pytest.mark.parametrize(
    "head",
    [
        policy(TRUSTED),
        policy(f"{TRUSTED}; trusted-types pixelplan connect.facebook.net/fbevents"),
        policy(f"{TRUSTED}; trusted-types default") + DEFAULT_POLICY,
    ],
    ids=["any name", "the listed names", "a default policy"],
)
def test_trusted_types(visit, pasted, slug, head):
    visit.open(head, pasted.install(slug), YES, TRACK)
    visit.expect(PageView=1, Lead=1)


@pytest.mark.parametrize(
    "head",
    [policy("connect-src 'self'"), policy("connect-src 'self'") + policy("connect-src 'none'")],
    ids=["one policy", "two"],
)
def test_hits_go_as_images_where_only_those_are_allowed(visit, pasted, head):
    visit.open(head, pasted.install("basic"), YES, TRACK)
    visit.expect(PageView=1, Lead=1)
    visit.run("pixelplan.track('custom')")
    visit.expect(PageView=1, Lead=1, GuideOpened=1)


def test_another_blocked_request_sends_no_hit_again(visit, pasted):
    visit.ready(policy("connect-src https://www.facebook.com/tr/"), pasted.install("basic"))
    visit.run("""await new Promise((blocked) => {
      document.addEventListener('securitypolicyviolation', blocked);
      fetch('https://www.facebook.com/other').catch(() => {});
    })""")
    visit.expect(PageView=1)


def test_a_hit_is_a_request_that_outlives_its_page_and_the_sites_images_are_untouched(visit, pasted):
    spy = script("""const real = fetch; window.options = []; window.RealImage = Image;
      fetch = (address, given) => {
        if (address.includes('/tr/')) options.push(given);
        return real(address, given);
      }""")
    visit.ready(spy, pasted.install("basic"))
    assert visit.value("options.map((given) => [given.keepalive, given.credentials])") == [[True, "include"]]
    assert visit.value("Image === RealImage")
