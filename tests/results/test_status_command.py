"""`pixelplan status`: its three formats and its exit codes."""

import datetime
import json

import pytest

from results.recording import SHOP, audit, status_of
from support.builds import client, edit, tree
from support.commands import run_command
from support.projects import write_project

TODAY = str(datetime.date.today())


def codes(root):
    return run_command(root, "status").returncode, run_command(root, "status", "--strict").returncode


@pytest.fixture
def sound(root):
    run_command(root, "approve", "shop", "--by", "Dana")
    audit(root)
    return root


def test_a_sound_client(sound):
    before = tree(sound)
    heading, row, _blank, last = run_command(sound, "status").stdout.splitlines()
    assert heading.split() == ["Client", "Approval", "Installed", "code", "Last", "check"]
    assert row == f"shop    Approved {TODAY}  Current, seen {TODAY}  Passed, {TODAY}, audit, goal not seen"
    assert (last, codes(sound), tree(sound)) == ("1 client: no problems.", (0, 0), before)


def test_the_json(sound):
    check = {"date": TODAY, "by": "audit", "site": "live", "consent": None, "result": "passed", "errors": {}}
    status = status_of(sound)
    del status["last_check"]["warnings"]
    assert status == {
        "client": "shop",
        "problems": [],
        "approval": "approved",
        "approved_on": TODAY,
        "installed": "current",
        "installed_seen_on": TODAY,
        "must_paste": False,
        "last_check": {**check, "actions": {"quote": "not_seen", "tap": "not_seen"}},
        "goal_seen": False,
        "failures": [],
        "failed_actions": [],
        "errors": [],
    }


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ("unapproved", lambda root: (root / "plans/approvals/shop.yaml").unlink()),
        ("unapproved", lambda root: edit(root / "plans/shop.yaml", "was stored", "was kept")),
        ("unchecked", lambda root: (root / "plans/checks/shop.yaml").unlink()),
        ("failing", lambda root: audit(root, "failed")),
        ("failing", lambda root: audit(root, "unreachable")),
        ("outdated", lambda root: audit(root, installed="outdated")),
        ("outdated", lambda root: audit(root, installed="none")),
    ],
)
def test_only_strict_fails_on_a_problem(sound, problem, cause):
    cause(sound)
    assert (status_of(sound)["problems"], codes(sound)) == ([problem], (0, 1))
    assert run_command(sound, "status").stdout.endswith(f"1 client: 1 {problem}.\n")


@pytest.mark.parametrize(
    "file", ["plans/alder.yaml", "plans/approvals/alder.yaml", "plans/checks/alder.yaml"]
)
def test_one_clients_broken_file_hides_no_other(sound, file):
    write_project(sound, {"alder": client("alder", 1)})
    (sound / file).write_text("}{")
    done = run_command(sound, "status")
    assert (done.returncode, f"{file}:1:" in done.stderr) == (1, True)
    assert [line.split()[0] for line in done.stdout.splitlines()[1:3]] == ["alder", "shop"]
    assert (status_of(sound, "alder")["problems"][0], status_of(sound)["problems"]) == ("unreadable", [])


def test_an_error_in_the_agencys_settings_is_told_once(sound):
    write_project(sound, {"alder": client("alder", 1), "_agency": "nmae: A"})
    done = run_command(sound, "status")
    assert (done.returncode, done.stderr.count("plans/_agency.yaml:")) == (1, 1)


def test_no_plans(tmp_path):
    write_project(tmp_path, {})
    assert "no plans yet" in run_command(tmp_path, "status", "--strict").stdout
    assert json.loads(run_command(tmp_path, "status", "--format", "json").stdout) == []


def test_annotations_name_only_listed_clients_unless_told_otherwise(root):
    hidden = {"alder": client("alder", 1), "birch": client("birch", 2, publish="private"), "cedar": "}{"}
    write_project(root, {**hidden, "shop": SHOP})
    audit(root, "failed", slug="alder")
    done = run_command(root, "status", "--format", "github")
    assert [slug for slug in hidden if slug in done.stdout + done.stderr] == []
    assert "::warning title=Client 1::Unapproved, failing.\n" in done.stdout
    assert "::error title=Client 3::Unreadable.\n" in done.stdout
    assert "::warning title=shop::Unapproved, unchecked." in done.stdout
    named = run_command(root, "status", "--format", "github", "--name-all", "--strict").stdout
    assert ("::error title=alder::" in named, "::error file=plans/cedar.yaml," in named) == (True, True)
