"""What the pages say for the plan options that the example clients do not use."""

import pytest

from pixelplan.catalog.platforms import PLATFORMS
from pixelplan.rules.table import RULES
from support.pages import code_on_page, text_on_page
from support.projects import build, event, plan, write_project

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    early = {"early-trigger": "The button is the only sign that we have."}
    events = {
        "video_call": event(send="Schedule", when="cal_com", place="remote"),
        "button": event(when={"click": ".send"}, accept=early),
    }
    plans = {
        "clinic": plan(sensitive="health", events=events, consent="tcf"),
        "opt-out": plan(consent={"platform": "gpp", "honour_gpc": False}),
        "shared": plan(base_code="existing", other_pixels=True),
        "unasked": plan(
            consent={"platform": "none", "reason": "Staff use only."}, events={"a": event(when="server")}
        ),
    }
    return build(write_project(tmp_path_factory.mktemp("options"), plans)) / "clients"


def test_a_plan_without_a_goal_names_none(clients):
    assert "goal" not in text_on_page(clients / "clinic/index.html").lower()


def test_a_sensitive_plan_carries_metas_restrictions(clients):
    for page in ("index", "install", "sign-off"):
        assert "This plan is marked as sensitive: health." in text_on_page(clients / f"clinic/{page}.html")
    assert "sensitive" not in text_on_page(clients / "shared/index.html")


def test_an_accepted_warning_shows_its_reason(clients):
    shown = f"{RULES['early-trigger'].title}: The button is the only sign that we have."
    assert shown in text_on_page(clients / "clinic/events/button.html")
    assert shown in text_on_page(clients / "clinic/sign-off.html")


def test_a_remote_booking_is_marked_as_our_interpretation(clients):
    assert "using it here is our interpretation" in text_on_page(clients / "clinic/events/video_call.html")


def test_a_tester_is_warned_of_firefoxs_private_windows_where_gpc_counts(clients):
    assert "In Firefox, use a normal window" in text_on_page(clients / "clinic/test.html")
    assert "In Firefox" not in text_on_page(clients / "opt-out/test.html")


def test_the_consent_page_says_what_a_platform_cannot_show(clients):
    text = text_on_page(clients / "clinic/consent.html")
    assert PLATFORMS["tcf"].caveats
    assert all(caveat in text for caveat in PLATFORMS["tcf"].caveats if "%" not in caveat)
    assert "Tested in Chromium against the real library." in text


def test_a_shared_library_limits_the_promises(clients):
    assert "Other code can still load Meta's library before consent" in text_on_page(
        clients / "shared/install.html"
    )
    assert "0 PageView from this code" in text_on_page(clients / "shared/test.html")


def test_manual_consent_shows_the_call(clients):
    assert "pixelplan.setConsent(" in code_on_page(clients / "shared/consent.html", "set-consent")


def test_a_site_without_a_banner_gives_its_reason(clients):
    assert "The reason given: Staff use only." in text_on_page(clients / "unasked/consent.html")
    assert "Refuse marketing" not in text_on_page(clients / "unasked/test.html")
    assert "This plan has no browser events" in text_on_page(clients / "unasked/install.html")


def test_under_an_opt_out_signal_silence_is_expected_to_send(clients):
    assert "leave the banner unanswered. 1 PageView" in text_on_page(clients / "opt-out/test.html")
