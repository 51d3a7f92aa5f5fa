"""The audit finds a banner's buttons, and says so where it could not."""

import pytest

from audit.sites import every_page, on_site

ODD = every_page("[block] [banner with odd buttons]")
REAL = {
    "klaro": "{platform: klaro, category: meta}",
    "cookieconsent": "cookieconsent",
    "tarteaucitron": "tarteaucitron",
}


@pytest.mark.parametrize(
    "audited",
    [
        pytest.param(f"plan consent: {key}\n" + every_page(f"[block] [{name}]"), id=name)
        for name, key in REAL.items()
    ],
    indirect=True,
)
def test_a_real_banner_is_answered_by_its_buttons(audited):
    assert audited.report["findings"] == []
    assert audited.statuses == {"quote": "not_seen", "tap": "passed", "signup": "passed"}


@on_site("plan consent: cookiebot\n" + every_page("[block] [cookieconsent]"))
def test_a_site_that_has_changed_its_platform(audited):
    assert audited.rules == {"gate-never-opens"}
    assert "and the plan has Cookiebot" in audited.finding("gate-never-opens")["message"]
    assert audited.statuses["tap"] == "not_seen"


@on_site("plan consent: {platform: klaro, category: facebook}\n" + every_page("[block] [klaro]"))
def test_a_service_that_was_renamed(audited):
    assert audited.rules == {"gate-never-opens"}


@on_site("plan consent: cookiebot\n" + every_page("[block]"))
def test_a_banner_that_is_gone(audited):
    assert (audited.rules, audited.report["installed"]) == ({"banner-not-found"}, "current")


@on_site("plan audit: {accept: '#yes', refuse: '#no'}\n" + ODD)
def test_the_plan_names_the_buttons(audited):
    assert (audited.rules, audited.statuses["tap"]) == (set(), "passed")


@on_site(every_page("[block] [banner in a shadow root]"))
def test_an_unknown_banner_is_answered_by_its_labels(audited):
    assert (audited.rules, audited.statuses["tap"]) == (set(), "passed")


@on_site(
    ODD + "/: [block] [banner with odd buttons] [phone link] "
    "<form method=post action=/offer><p><input name=name></p><p>See our cookie policy. "
    "<button>I agree</button></p></form> "
    "<div>Do you like our cookies? <a href=/offer/1>Yes</a> <a href=/offer/2>No thanks</a></div> "
    "<div>Was our privacy page helpful? <button onclick=\"fetch('/offer')\">Yes</button></div>"
)
def test_unknown_buttons_are_not_seen_and_look_alikes_are_not_pressed(audited):
    assert [finding["message"].split(".")[0] for finding in audited.report["findings"]] == [
        "No button to accept showed, so a yes was given by script",
        "No button to refuse showed, so a no was given by script",
    ]
    assert audited.statuses["signup"] == "passed"
    assert not audited.asked_for("/offer")


@on_site("plan consent: {platform: none, reason: The site serves Texas alone.}\n" + every_page("[block]"))
def test_a_site_that_asks_nobody(audited):
    assert (audited.rules, audited.statuses["tap"]) == (set(), "passed")
