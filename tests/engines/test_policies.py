"""Hits arrive once under a strict Content Security Policy."""

import pytest

from browser.visit import YES
from support.hits import ENDPOINT

SCRIPTS = "script-src 'unsafe-inline' https://connect.facebook.net"
IMAGES_ONLY = f"default-src 'self'; {SCRIPTS}; img-src https://www.facebook.com"
TRUSTED_TYPES = "require-trusted-types-for 'script'"
NAMED_POLICIES = f"{TRUSTED_TYPES}; trusted-types pixelplan connect.facebook.net/fbevents"


def count_under(policy, visit, pasted):
    # The banner writes markup from strings, which Trusted Types forbid.
    visit.serve(
        "/", head=pasted.install("manual") + YES, body="", headers={"Content-Security-Policy": policy}
    )
    visit.go("/")
    visit.expect(PageView=1)
    visit.inquire()
    visit.expect(PageView=1, Lead=1)


def test_a_hit_goes_as_an_image_where_only_images_may_go_to_meta(visit, pasted):
    count_under(IMAGES_ONLY, visit, pasted)
    assert {request.headers["Sec-Fetch-Dest"] for request in visit.web.asked_for(ENDPOINT)} == {"image"}


@pytest.mark.parametrize("policy", [TRUSTED_TYPES, NAMED_POLICIES], ids=["any policy", "named policies"])
def test_the_block_works_under_trusted_types(visit, pasted, policy):
    count_under(policy, visit, pasted)
    enforced = "try { document.createElement('script').src = '/a.js' } catch { window.enforced = true }"
    visit.tab.run(enforced)
    assert visit.tab.value("window.enforced"), "This engine has no Trusted Types, so the test shows nothing."
