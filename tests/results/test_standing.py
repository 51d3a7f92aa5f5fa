"""What a series of checks adds up to, and how a client gets back to green."""

import pytest

from pixelplan.audit.rules.actions import ACTION_NOT_COUNTED, COUNTED_WITHOUT_ACTION, STEP_FAILED
from results.recording import (
    A_LEAD,
    LEAD_TWICE,
    SHOP,
    STAGING,
    STAGING_PIXEL,
    audit,
    problems,
    status_of,
    verify,
)
from support.builds import edit
from support.commands import run_command
from support.projects import write_project
from verify.hars import entry, hit, opened, page

ON_STAGING = opened(STAGING, id=STAGING_PIXEL)
REFUSED = ("--consent", "refused")


def change_the_form(root, old="31", new="32"):
    edit(root / "plans/shop.yaml", f"wpforms: {old}", f"wpforms: {new}")


def code(root):
    status = status_of(root)
    return status["installed"], status["must_paste"]


def test_the_code_is_current_until_the_plan_changes_it(root):
    assert code(root) == ("unknown", False)
    audit(root)
    edit(root / "plans/shop.yaml", "An inquiry was stored", "An inquiry was kept")
    assert code(root) == ("current", False)
    change_the_form(root)
    assert (code(root), problems(root)) == (("outdated", True), ["outdated"])
    assert "Paste again" in run_command(root, "status").stdout
    change_the_form(root, "32", "31")
    assert code(root) == ("current", False)


def test_other_browser_code_outdates_it_as_an_upgrade_would(root):
    audit(root)
    (root / "templates/snippets").mkdir(parents=True)
    (root / "templates/snippets/stub.js").write_text("window.pixelplan = window.pixelplan || {};")
    assert code(root) == ("outdated", True)


def test_a_plan_that_goes_back_to_the_installed_code_is_current_again(root):
    first = fingerprint_in(audit(root))
    change_the_form(root)
    audit(root, installed="outdated", seen_fingerprint=first)
    assert code(root) == ("outdated", True)
    change_the_form(root, "32", "31")
    assert code(root) == ("current", False)


def fingerprint_in(file):
    return file.read_text().split("seen_fingerprint: ")[1].split()[0].strip("'")


@pytest.mark.parametrize("installed", ["outdated", "other", "none"])
def test_a_missing_or_old_block_stays_so_until_an_audit_sees_the_new_one(root, installed):
    audit(root, installed=installed)
    verify(root, A_LEAD)
    assert (code(root), problems(root)) == ((installed, True), ["outdated"])
    audit(root)
    assert problems(root) == []


def test_a_recording_does_not_show_the_code_but_goes_out_of_date_with_it(root):
    verify(root, A_LEAD)
    assert (code(root), problems(root)) == (("unknown", False), [])
    change_the_form(root)
    assert (code(root), problems(root)) == (("unknown", True), ["outdated"])
    verify(root, A_LEAD)
    assert problems(root) == []


def test_a_refusal_alone_leaves_the_site_unchecked_since_a_site_with_no_code_passes_it(root):
    verify(root, [page()], *REFUSED)
    assert problems(root) == ["unchecked"]
    assert "Only a refusal was recorded" in run_command(root, "status").stdout
    verify(root, A_LEAD)
    assert problems(root) == []


def test_a_refusal_does_not_show_that_the_code_was_pasted_again(root):
    verify(root, A_LEAD)
    change_the_form(root)
    verify(root, [page()], *REFUSED)
    assert problems(root) == ["outdated"]


def test_a_pass_with_one_answer_does_not_hide_a_failure_with_the_other(root):
    verify(root, [page()])
    assert verify(root, [page()], *REFUSED).returncode == 0
    assert problems(root) == ["failing"]
    assert "Still failing" in run_command(root, "status").stdout
    verify(root, A_LEAD, *REFUSED)
    verify(root, A_LEAD)
    assert [check["consent"] for check in status_of(root)["failures"]] == ["refused"]
    assert "repeat: verify --consent refused --record" in run_command(root, "status").stdout
    verify(root, [page()], *REFUSED)
    assert problems(root) == []


@pytest.mark.parametrize(("failing", "passing"), [("live", "staging"), ("staging", "live")])
def test_a_pass_on_one_site_does_not_hide_a_failure_on_the_other(root, failing, passing):
    audit(root, "failed", failing)
    audit(root, "passed", passing)
    assert (problems(root), status_of(root)["last_check"]["site"]) == (["failing"], "live")
    audit(root, "passed", failing)
    assert problems(root) == []


def test_a_recording_does_not_hide_a_failed_audit(root):
    audit(root, "failed")
    verify(root, A_LEAD)
    assert problems(root) == ["failing"]


def test_a_staging_site_that_left_the_plan_counts_no_more(root):
    audit(root, "failed", "staging")
    write_project(root, {"shop": {key: value for key, value in SHOP.items() if key != "staging"}})
    assert problems(root) == ["unchecked"]


def test_a_failed_action_stays_until_it_is_seen_to_work(root):
    verify(root, LEAD_TWICE)
    assert verify(root, opened()).returncode == 0
    assert (problems(root), status_of(root)["failed_actions"][0]["key"]) == (["failing"], "quote")
    assert "The action quote failed on" in run_command(root, "status").stdout
    verify(root, A_LEAD)
    assert problems(root) == []


def test_so_does_one_that_was_done_and_sent_nothing(root):
    verify(root, opened(), "--expect", "quote=1")
    verify(root, opened())
    assert problems(root) == ["failing"]


def test_so_does_one_that_went_to_another_pixel(root):
    verify(root, [*opened(), hit("Lead", id="1000000000000077")])
    verify(root, opened())
    assert problems(root) == ["failing"]


def give_steps(root):
    edit(root / "plans/shop.yaml", "send: Lead", "send: Lead\n    audit: {page: /, steps: [{click: button}]}")


@pytest.mark.parametrize(
    "failure", [{"entries": LEAD_TWICE}, {"rule": ACTION_NOT_COUNTED.name}, {"rule": STEP_FAILED.name}]
)
def test_an_audit_that_sends_no_form_does_not_hide_one_that_did(root, failure):
    give_steps(root)
    audit(root, "failed", **failure)
    audit(root)
    assert problems(root) == ["failing"]
    verify(root, A_LEAD)
    assert problems(root) == []


@pytest.mark.parametrize(
    ("has_steps", "failure"),
    [
        (False, {"entries": LEAD_TWICE}),
        (True, {"entries": A_LEAD, "rule": COUNTED_WITHOUT_ACTION.name}),
        (True, {"rule": "any-other"}),
    ],
)
def test_what_every_audit_tests_is_cleared_by_the_next_that_passes(root, has_steps, failure):
    if has_steps:
        give_steps(root)
    audit(root, "failed", **failure)
    audit(root)
    assert problems(root) == []


def test_a_failed_action_that_is_paused_counts_no_more(root):
    verify(root, LEAD_TWICE)
    verify(root, opened())
    edit(root / "plans/shop.yaml", "send: Lead", "send: Lead\n    status: paused")
    assert "failing" not in problems(root)


@pytest.mark.parametrize("again", [audit, lambda root: verify(root, A_LEAD)])
def test_an_unreachable_site_keeps_its_code_and_fails_until_it_is_reached(root, again):
    audit(root)
    audit(root, "unreachable")
    assert (code(root), problems(root)) == (("current", False), ["failing"])
    assert status_of(root)["last_check"]["result"] == "unreachable"
    again(root)
    assert problems(root) == []


def test_an_unreachable_site_keeps_its_earlier_failure(root):
    audit(root, "failed")
    audit(root, "unreachable")
    verify(root, A_LEAD)
    assert [check["result"] for check in status_of(root)["failures"]] == ["failed"]


def test_a_staging_check_alone_is_shown_as_such_and_leaves_the_live_site_unchecked(root):
    audit(root, site="staging")
    printed = run_command(root, "status").stdout
    assert ("Current (staging)" in printed, "Passed (staging)" in printed) == (True, True)
    assert problems(root) == ["unchecked"]


def test_another_site_counts_only_until_one_of_the_plans_is_checked(root):
    audit(root, "failed", "other")
    assert "Failed (another site)" in run_command(root, "status").stdout
    audit(root)
    assert problems(root) == []


@pytest.mark.parametrize(
    ("entries", "site"),
    [
        (A_LEAD, "live"),
        ([*ON_STAGING, entry("https://client.example/logo.png")], "staging"),
        (ON_STAGING[1:], "staging"),
        ([*ON_STAGING, *A_LEAD], "live"),
        ([page("https://elsewhere.example/")], "other"),
    ],
)
def test_a_recording_is_of_the_site_whose_pages_it_shows(root, entries, site):
    verify(root, entries)
    assert status_of(root)["last_check"]["site"] == site


def test_the_goal_is_judged_by_the_last_check_that_had_consent(root):
    verify(root, [page()], *REFUSED)
    assert status_of(root)["goal_seen"] is False
    verify(root, A_LEAD)
    verify(root, [page()], *REFUSED)
    assert status_of(root)["goal_seen"] is True
    audit(root)
    assert (status_of(root)["goal_seen"], problems(root)) == (False, [])
    assert "audit, goal not seen" in run_command(root, "status").stdout
