"""`approve` and `diff`, as they are typed."""

import datetime
import json
import re

import pytest
import yaml
from click.testing import CliRunner

from pixelplan.cli.main import main
from support.projects import event, plan, write_project


@pytest.fixture
def run(tmp_path):
    write_project(tmp_path, {"acme": plan(events={"inquiry": event(title="Inquiry", value=10)})})
    return lambda *arguments: CliRunner().invoke(main, ["--project", str(tmp_path), *arguments])


def test_from_never_approved_to_lapsed_and_approved_again(run, tmp_path):
    assert "has not been approved yet" in run("diff", "acme").stdout
    assert [run("diff", "acme", *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]

    assert run("approve", "acme", "--by", "Dana", "--date", "2026-01-05").exit_code == 0
    steady = run("diff", "acme", "--strict")
    assert steady.exit_code == 0
    assert steady.stdout == "Test Client is approved by Dana on 2026-01-05. No meaning has changed since.\n"

    write_project(tmp_path, {"acme": plan(events={"inquiry": event(title="Inquiry", value=12.5)})})
    change = [
        "Changed: Inquiry (inquiry)",
        "  Value",
        "    was: $10.00",
        "    now: $12.50",
        "  Counts before and after can be compared. Values cannot.",
    ]
    lapsed = run("diff", "acme")
    assert "has lapsed" in lapsed.stdout
    assert "\n  ".join(change) in lapsed.stdout
    assert (lapsed.exit_code, run("diff", "acme", "--strict").exit_code) == (0, 1)

    assert "\n  ".join(change) in run("approve", "acme", "--by", "Kim").stdout
    assert "\n    ".join(change) in run("diff", "acme").stdout
    report = json.loads(run("diff", "acme", "--format", "json").stdout)
    assert (report["status"], report["changes"]) == ("approved", [])
    assert [(step["by"], step["date"]) for step in report["history"]] == [
        ("Kim", str(datetime.date.today())),
        ("Dana", "2026-01-05"),
    ]
    (approved,) = report["history"][0]["changes"]
    assert (approved["key"], approved["kind"], approved["counts_comparable"]) == ("inquiry", "changed", True)


def test_the_same_call_twice_adds_one_approval_and_a_second_signer_another(run):
    outputs = [
        run("approve", "acme", "--by", by, "--date", "2026-01-05").stdout for by in ("Dana", "Dana", "Kim")
    ]
    assert ["Nothing was added" in output for output in outputs] == [False, True, False]
    assert len(json.loads(run("diff", "acme", "--format", "json").stdout)["history"]) == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["acme"], "--by"),
        (["acme", "--by", " "], "name of whoever"),
        (["acme", "--by", "a\x1b[2J"], "name of whoever"),
        (["acme", "--by", "Kim", "--date", "2999-01-01"], "future"),
        (["acme", "--by", "Kim", "--date", "2025-01-01"], "before the last approval"),
        (["other", "--by", "Kim"], "other"),
    ],
)
def test_a_wrong_call_records_nothing(run, tmp_path, arguments, words):
    run("approve", "acme", "--by", "Dana", "--date", "2026-01-05")
    before = (tmp_path / "plans/approvals/acme.yaml").read_bytes()
    result = run("approve", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert (tmp_path / "plans/approvals/acme.yaml").read_bytes() == before


def test_a_plan_with_errors_cannot_be_approved(run, tmp_path):
    write_project(tmp_path, {"acme": plan(pixel="oops")})
    assert run("approve", "acme", "--by", "Dana").exit_code == 1
    assert not (tmp_path / "plans/approvals").exists()


@pytest.mark.parametrize("command", [["diff", "acme"], ["approve", "acme", "--by", "Kim"], ["build"]])
def test_a_later_format_stops_each_command_with_file_and_line(run, tmp_path, command):
    (tmp_path / "plans/approvals").mkdir()
    (tmp_path / "plans/approvals/acme.yaml").write_text("# New\nformat: 99\n")
    result = run(*command)
    assert result.exit_code == 1
    assert "plans/approvals/acme.yaml:2:1:" in result.stderr
    assert "Upgrade pixelplan" in result.stderr


@pytest.mark.parametrize("command", [["diff", "renamed"], ["approve", "renamed", "--by", "Kim"], ["build"]])
def test_a_renamed_plan_does_not_lose_its_approvals(run, tmp_path, command):
    run("approve", "acme", "--by", "Dana")
    (tmp_path / "plans/acme.yaml").rename(tmp_path / "plans/renamed.yaml")
    result = run(*command)
    assert result.exit_code == 1
    assert "plans/approvals/acme.yaml:1:1:" in result.stderr
    assert "plans/approvals/renamed.yaml" in result.stderr
    (tmp_path / "plans/approvals/acme.yaml").rename(tmp_path / "plans/approvals/renamed.yaml")
    assert "is approved by Dana" in run("diff", "renamed").stdout


def test_another_clients_approvals_are_not_claimed(run, tmp_path):
    write_project(tmp_path, {"Müller & Co": plan(), "twin": plan(), "new": plan(pixel="1000000000000001")})
    assert run("approve", "Müller & Co", "--by", "Dana").exit_code == 0
    assert "has not been approved yet" in run("diff", "twin").stdout
    (tmp_path / "plans/Müller & Co.yaml").unlink()
    assert "has not been approved yet" in run("diff", "new").stdout


def test_only_the_revision_that_was_shown_can_be_approved(run, tmp_path):
    shown = json.loads(run("diff", "acme", "--format", "json").stdout)["revision"]
    write_project(tmp_path, {"acme": plan(events={"inquiry": event(title="Inquiry", value=99)})})
    for typed in (shown, "", shown[:3]):
        refused = run("approve", "acme", "--by", "Dana", "--revision", typed)
        assert (refused.exit_code, "Nothing was recorded" in refused.stderr) == (1, True)
    assert not (tmp_path / "plans/approvals").exists()

    write_project(tmp_path, {"acme": plan(events={"lead": event(title="Renamed", value=10)})})
    assert run("approve", "acme", "--by", "Dana", "--revision", f" {shown.upper()}").exit_code == 0
    assert json.loads(run("diff", "acme", "--format", "json").stdout)["history"][0]["revision"] == shown


OTHER = {
    "name": {"client": "Smith Plumbing"},
    "pixel": {"pixel": "1000000000000001"},
    "host": {"hosts": "plumber.example"},
    "actions": {"events": {"inquiry": event(means="A plumber was asked for.")}},
}


def reuse_the_name(run, tmp_path, changed, *, first_release=False, **old):
    write_project(tmp_path, {"smith": plan(publish="private", **old)})
    run("approve", "smith", "--by", "Dr Secret")
    if first_release:
        file = tmp_path / "plans/approvals/smith.yaml"
        stored = yaml.safe_load(file.read_text())
        stored["approvals"] = [
            {key: stored["approvals"][0][key] for key in ("date", "by", "events", "checksum")}
        ]
        file.write_text(yaml.safe_dump(stored))
    keys = {key: value for name in changed.split() for key, value in OTHER[name].items()}
    write_project(tmp_path, {"smith": plan(**{**old, **keys})})
    return "approvals-of-another-client" in run("check", "smith").stderr


@pytest.mark.parametrize(
    ("changed", "refused", "refused_without_a_stored_name"),
    [
        ("name pixel host actions", True, True),
        ("pixel host", True, True),
        ("name host actions", True, False),
        ("name pixel actions", True, False),
        ("pixel actions", False, False),
        ("host actions", False, False),
        ("name host", True, False),
        ("name pixel", True, False),
        ("name", False, False),
        ("name actions", False, False),
    ],
)
def test_when_approvals_count_as_another_clients(
    run, tmp_path, changed, refused, refused_without_a_stored_name
):
    assert reuse_the_name(run, tmp_path, changed) == refused
    (tmp_path / "plans/approvals/smith.yaml").unlink()
    assert reuse_the_name(run, tmp_path, changed, first_release=True) == refused_without_a_stored_name


@pytest.mark.parametrize(
    ("action", "changed", "refused"),
    [
        (event(when={"crm": "Won"}), "pixel", False),
        (event(when={"crm": "Won"}), "pixel actions", True),
        (event(send="nothing"), "actions", False),
        (event(send="nothing"), "name actions", True),
    ],
)
def test_a_plan_whose_approvals_hold_no_host(run, tmp_path, action, changed, refused):
    assert reuse_the_name(run, tmp_path, changed, events={"inquiry": action}) == refused


@pytest.mark.parametrize(
    ("changed", "refused"), [("name host", True), ("host actions", True), ("host", False)]
)
def test_the_starters_pixel_is_little_proof(run, tmp_path, changed, refused):
    assert reuse_the_name(run, tmp_path, changed, pixel="9999999999990001") == refused


def test_a_former_clients_approvals_stop_every_command_until_someone_decides(run, tmp_path):
    reuse_the_name(run, tmp_path, "name pixel host actions")
    file = tmp_path / "plans/approvals/smith.yaml"
    before = file.read_text()
    for command in (["build"], ["pack", "smith"], ["diff", "smith"], ["approve", "smith", "--by", "Kim"]):
        result = run(*command)
        assert (result.exit_code, "plans/approvals/smith.yaml:1:1: error" in result.stderr) == (1, True)
    assert (file.read_text(), (tmp_path / "site").exists()) == (before, False)

    file.write_text(before + re.search("`(same_client: .*)`", result.stderr)[1])
    assert "has lapsed" in run("diff", "smith").stdout
    assert run("approve", "smith", "--by", "Kim").exit_code == 0
    assert "same_client" not in file.read_text()
    assert run("diff", "smith", "--strict").exit_code == 0
