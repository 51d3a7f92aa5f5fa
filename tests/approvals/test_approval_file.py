"""The stored format: it opens for ever, and is never overwritten when it cannot be read."""

import datetime
import hashlib
import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from pixelplan.approvals.loader import load_as_written
from pixelplan.approvals.parse import parse_approvals
from pixelplan.approvals.record import checksum_of_data
from pixelplan.approvals.revision import revision_of
from pixelplan.approvals.status import approval_status
from pixelplan.approvals.store import add_approval, approval_file, read_approvals
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.plan.project import Project
from support.builds import edit
from support.projects import event, plan, read_plan, write_project

FROZEN = Path(__file__).parent / "fixtures" / "approvals-format-1"
TEXT = (FROZEN / "plans" / "approvals" / "frozen.yaml").read_text("utf-8")
DAY = datetime.date(2030, 1, 1)


@pytest.fixture
def project(tmp_path):
    return Project.at(shutil.copytree(FROZEN, tmp_path / "project"))


def approve(project, by="Kim", slug="frozen"):
    return add_approval(project, read_plan(project.root, slug), by, DAY)


def line_with(words):
    return TEXT[: TEXT.index(words)].count("\n") + 1


def test_a_file_from_the_first_release_opens_and_its_approval_stands(project):
    status = approval_status(project, read_plan(project.root, "frozen"))
    assert status.state == "approved"
    assert [(str(step.date), step.by) for step in status.history] == [
        ("2026-06-01", "Jürgen Weiß"),
        ("2026-03-02", "Dana Example"),
    ]
    assert [(change.key, change.aspects) for change in status.history[0].changes] == [("quote", ("value",))]


def test_a_revision_on_signed_paper_stays_the_same_in_every_release(project):
    plan = read_plan(project.root, "frozen")
    assert revision_of(plan) == "d2519c31"
    assert [step.revision for step in approval_status(project, plan).history] == ["d2519c31", "6bbcbe80"]


def test_the_first_release_stored_no_goal_or_owner_so_none_is_said_to_have_changed(project):
    edit(project.plans_folder / "frozen.yaml", "owner: Marketing", "owner: Sales\ngoal: quote")
    assert approval_status(project, read_plan(project.root, "frozen")).remarks == ()


def test_a_file_with_client_goal_and_owners_opens_whole():
    root = FROZEN.with_name("approvals-format-1-additions")
    status = approval_status(Project.at(root), read_plan(root, "frozen"))
    assert (status.state, status.remarks, status.history[0].revision) == ("approved", (), "eb6d5cd6")
    assert (status.latest.client, status.latest.goal) == ("Frozen Café", "quote")
    assert status.latest.owners == {"quote": "Marketing", "booked": "Jürgen Weiß"}


FORMAT_2 = FROZEN.with_name("approvals-format-2")


def test_a_file_of_format_2_opens_whole_and_keeps_its_revisions():
    plan = read_plan(FORMAT_2, "frozen")
    status = approval_status(Project.at(FORMAT_2), plan)
    assert (status.state, revision_of(plan)) == ("approved", "90e17ca7")
    assert [step.revision for step in status.history] == ["90e17ca7", "c13d7058"]
    assert [(change.key, change.aspects) for change in status.history[0].changes] == [("seat", ("status",))]


def test_format_2_is_written_as_it_was_frozen_with_checksums_that_need_no_model(tmp_path):
    project = Project.at(shutil.copytree(FORMAT_2, tmp_path / "project"))
    approve(project)
    content = approval_file(project, "frozen").read_bytes()
    assert content.startswith(approval_file(Project.at(FORMAT_2), "frozen").read_bytes())
    *_earlier, frozen, new = load_as_written(content)["approvals"]
    assert checksum_of_data(new["events"]) == new["checksum"] == frozen["checksum"]


PUSH = {"when": {"datalayer": "sent"}}
NEEDS_FORMAT_2 = {
    "status": ({}, {"status": "paused"}),
    "where": ({}, {"when": {"datalayer": {"id": "sent", "where": {"form": "quote"}}}}),
    "gtag": ({}, {"when": {"datalayer": {"id": "sent", "gtag": True}}}),
    "coming_from": ({}, {"when": {"thank_you_page": {"id": "/thanks", "coming_from": "/form"}}}),
    "a parameter's from": ({}, {**PUSH, "params": {"tier": {"from": "form.tier"}}}),
    "from_page": ({}, {"params": {"page": {"from_page": "path"}}}),
    "a value's from": ({}, {**PUSH, "value": {"from": "order.total"}}),
    "currency_from": ({}, {**PUSH, "value": {"currency_from": "shop.money"}}),
    "an estimate that varies": ({}, {**PUSH, "estimate": {"from": "value", "basis": "Past sales"}}),
    "match": ({}, {"match": {"email": "code"}}),
    "mirror": ({"mirror": "gtag"}, {"also_called": {"GA4": "generate_lead"}}),
    "hash_routes": ({"hash_routes": True}, {}),
}


@pytest.mark.parametrize(("in_plan", "in_action"), NEEDS_FORMAT_2.values(), ids=NEEDS_FORMAT_2)
def test_a_file_has_format_2_from_its_first_approval_that_needs_it(tmp_path, in_plan, in_action):
    plain = plan()
    formats = []
    for number, typed in enumerate((plain, plan(**in_plan, events={"inquiry": event(**in_action)}), plain)):
        project = Project.at(write_project(tmp_path, {"c": typed}))
        approve(project, f"Signer {number}", "c")
        formats.append(read_approvals(project, "c").format)
    assert formats == [1, 2, 2]


def test_repeating_an_approval_of_the_first_release_adds_nothing(project):
    plan = read_plan(project.root, "frozen")
    assert add_approval(project, plan, "Jürgen Weiß", datetime.date(2026, 6, 1)) is None


def test_approving_again_only_appends(project):
    approve(project)
    text = approval_file(project, "frozen").read_text("utf-8")
    assert text.startswith(TEXT)
    assert [approval.by for approval in read_approvals(project, "frozen").approvals][2:] == ["Kim"]


@pytest.mark.parametrize(
    "reformat",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: re.sub(r"'([\w.-]+)'", r"\1", text),
        lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True, width=40),
    ],
    ids=["Windows", "no quotes", "flow style with sorted keys"],
)
def test_a_formatter_does_no_harm(reformat):
    assert parse_approvals(reformat(TEXT).encode(), "f") == parse_approvals(TEXT.encode(), "f")


DAMAGE = {
    "a later format": (TEXT.replace("format: 1", "format: 99") + "new: [", line_with("format: 1"), "Upgrade"),
    "no format": (TEXT.replace("format: 1\n", ""), line_with("format: 1"), "`format` is missing"),
    "empty": ("", 1, "empty"),
    "no approvals": ("format: 1\napprovals: []\n", 2, "damaged"),
    "a list": ("- a\n", 1, "lists no approvals"),
    "bad YAML": (TEXT.replace("by: Dana Example", "by: Dana: x"), line_with("by: Dana"), "not valid YAML"),
    "a control character": (TEXT.replace("Dana", "D\0"), line_with("by: Dana"), "not valid YAML"),
    "not UTF-8": (TEXT.replace("Dana", "D\udce4na"), line_with("by: Dana"), "UTF-8"),
    "a bad date": (TEXT.replace("2026-06-01", "June"), line_with("2026-06-01"), "`date` has a wrong value"),
    "an unknown key": (TEXT.replace("place:", "spot:"), line_with("place:"), "`spot` is not a known key"),
    "an edited event": (TEXT.replace("A test", "A trial", 1), line_with("2026-03-02"), "edited or cut short"),
    "an unknown goal": (
        TEXT.replace("by: Dana", "goal: x\n  by: Dana"),
        line_with("by: Dana"),
        "`goal` names",
    ),
    "a merge conflict": (
        TEXT.replace("- date: '2026-06", "<<<<<<< HEAD\n- date: '2026-06"),
        line_with("2026-06"),
        "merge",
    ),
    "two files in one": (TEXT + "approvals: []\n", TEXT.count("\n") + 1, "repeated"),
    "two documents": (TEXT + "---\na: 1\n", TEXT.count("\n") + 1, "second document"),
    "bottomless": ("- " * 5000, 1, "did not write"),
    "bottomless brackets": ("[\n" * 200_000, 14, "did not write"),
    "a list as a key": ("format: 1\n[a]: b\n", 2, "not text"),
    "an alias": ("a: &a [1]\nb: *a\n", 2, "did not write"),
}


@pytest.mark.parametrize(("text", "line", "words"), DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_file_is_refused_with_its_line_and_left_alone(project, text, line, words):
    file, content = approval_file(project, "frozen"), text.encode(errors="surrogateescape")
    file.write_bytes(content)
    with pytest.raises(InvalidPlansError) as refused:
        approve(project)
    (finding,) = refused.value.findings
    assert (finding.file, finding.line) == ("plans/approvals/frozen.yaml", line)
    assert words in finding.message + finding.fix
    assert file.read_bytes() == content


def from_a_later_release(in_action=None, in_approval=None, in_file=None, first=0):
    """Adds keys as a later release would, with the checksum that the stored format prescribes."""
    data = yaml.safe_load(TEXT)
    del data["approvals"][:first]
    last = data["approvals"][-1]
    last["events"]["quote"].update(in_action or {})
    last["checksum"] = hashlib.sha256(json.dumps(last["events"], sort_keys=True).encode()).hexdigest()[:16]
    last.update(in_approval or {})
    return yaml.safe_dump({**data, **(in_file or {})}, sort_keys=False, allow_unicode=True)


NEWER = {
    "a key in an action": (from_a_later_release({"novel": "paused"}), "novel:"),
    "a key in every approval": (from_a_later_release({"novel": "x"}, first=1), "novel:"),
    "typed values": (from_a_later_release({"novel": {"a": True, "b": "true", "c": [2, 0.5, "2"]}}), "novel:"),
    "a kind of value": (from_a_later_release({"value": {"kind": "novel"}}), "kind: novel"),
    "a key in an approval": (from_a_later_release(in_approval={"novel": "x"}), "novel:"),
    "a key in the file": (from_a_later_release(in_file={"novel": "x"}), "novel:"),
    "a later format in braces": ("{approvals: 1,\n format: 99}", "format"),
}


@pytest.mark.parametrize(("text", "place"), NEWER.values(), ids=NEWER)
def test_a_file_from_a_later_release_asks_for_an_upgrade_and_is_left_alone(project, text, place):
    file = approval_file(project, "frozen")
    file.write_bytes(text.encode())
    with pytest.raises(InvalidPlansError) as refused:
        approve(project)
    (finding,) = refused.value.findings
    assert (finding.rule, finding.line) == ("newer-approvals", text[: text.index(place)].count("\n") + 1)
    assert finding.fix.startswith("Upgrade pixelplan.")
    assert file.read_bytes() == text.encode()


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("  place:", "  novel: x\n      place:"),
        TEXT.removeprefix("# "),
        TEXT + "same_clint: 1000000000000009\n",
        from_a_later_release({"novel": "x"}).replace("A test", "A trial", 1),
        from_a_later_release({"novel": "x"}, {"date": "June"}),
        TEXT.replace("  place:", "  1: x\n      place:"),
    ],
    ids=[
        "added by hand",
        "stray text",
        "misspelt",
        "newer and edited",
        "newer with a bad date",
        "a number as a key",
    ],
)
def test_an_edit_is_not_taken_for_a_later_release(text):
    with pytest.raises(InvalidPlansError) as refused:
        parse_approvals(text.encode(), "f")
    assert refused.value.findings[0].rule == "damaged-approvals"


def test_a_file_that_a_windows_shell_saved_as_utf_16_opens():
    assert parse_approvals(TEXT.encode("utf-16"), "f") == parse_approvals(TEXT.encode(), "f")


@pytest.mark.slow
def test_a_history_may_outgrow_the_limits_on_a_plan():
    head, entries = TEXT.split("approvals:\n")
    content = f"{head}approvals:\n{entries * 200}".encode()
    assert len(content) > 1_000_000
    assert len(parse_approvals(content, "f").approvals) == 400


def test_a_file_cut_at_any_line_of_an_approval_is_refused():
    lines = TEXT.splitlines(keepends=True)
    for end in range(line_with("2026-06-01"), len(lines)):
        with pytest.raises(InvalidPlansError):
            parse_approvals("".join(lines[:end]).encode(), "f")


def test_a_failed_write_leaves_the_old_file_and_no_litter(project, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        approve(project)
    file = approval_file(project, "frozen")
    assert (file.read_text("utf-8"), list(file.parent.iterdir())) == (TEXT, [file])


def test_approvals_at_the_same_moment_are_all_kept(project):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda by: approve(project, by), "ABCD"))
    assert sorted(approval.by for approval in read_approvals(project, "frozen").approvals[2:]) == list("ABCD")


def test_only_the_plans_own_words_are_stored_and_never_its_notes(tmp_path):
    quote = event(when={"contact_form_7": 4}, notes="SECRET", params={"content_name": "no"})
    del quote["source"]
    project = Project.at(
        write_project(tmp_path, {"c": plan(consent="onetrust", notes="SECRET", events={"q": quote})})
    )
    approve(project, "null", "c")
    assert yaml.safe_load(approval_file(project, "c").read_text())["approvals"][0]["events"]["q"] == {
        "title": read_plan(tmp_path, "c").events["q"].title,
        "send": "Lead",
        "when": [{"trigger": "contact_form_7", "id": "4"}],
        "means": "An inquiry was stored.",
        "params": {"content_name": {"fixed": "no"}},
        "pixel": "1000000000000009",
        "hosts": ["client.example"],
        "consent": {"platform": "onetrust"},
    }
    assert "SECRET" not in approval_file(project, "c").read_text()
    assert read_approvals(project, "c").approvals[0].by == "null"
