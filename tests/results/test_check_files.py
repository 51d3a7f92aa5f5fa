"""The files in plans/checks/: what is written, and what becomes of one that cannot be read."""

import datetime
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest
import yaml

import pixelplan.results
from pixelplan.approvals.examples import EXAMPLE_PLAN
from pixelplan.diagnostics.finding import InvalidPlansError
from pixelplan.errors import PixelplanError
from pixelplan.plan.project import Project
from pixelplan.reader import limits
from pixelplan.results.parse import MOST_BYTES, parse_checks
from pixelplan.results.rules import CHECK_FILE_RULES
from pixelplan.results.store import record_verify
from pixelplan.verify.verdict import verify_requests
from results.recording import A_LEAD, LEAD_TWICE, SHOP, audit, problems, status_of, verify
from support.builds import edit, tree
from support.commands import run_command
from support.projects import HOST, read_plan, write_project
from support.rules import rules_defined_in
from verify.hars import hit, opened, write_har

FROZEN = (Path(__file__).parent / "fixtures/format-1.yaml").read_text("utf-8")
FILE = "plans/checks/shop.yaml"


def store(root, content):
    (root / FILE).parent.mkdir(exist_ok=True)
    (root / FILE).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_the_frozen_sample_is_read_whole():
    """Never edit the sample: users keep files like it."""
    stored = parse_checks(FROZEN.encode(), FILE)
    assert stored.model_dump(mode="json", exclude_defaults=True) == yaml.safe_load(FROZEN)
    assert stored.checks[0].date == datetime.date(2026, 3, 2)


def test_a_new_check_keeps_the_others_as_they_were_written(root):
    store(root, FROZEN)
    audit(root, site="other")
    assert (root / FILE).read_text().startswith(FROZEN[: FROZEN.index("failed_actions")])


@pytest.mark.parametrize(
    "saved",
    [FROZEN.replace("'", ""), FROZEN.replace("\n", "\r\n"), "\ufeff" + FROZEN, FROZEN.replace("'", '"')],
)
def test_a_formatter_or_windows_changes_nothing(saved):
    assert parse_checks(saved.encode(), FILE) == parse_checks(FROZEN.encode(), FILE)


def test_verify_writes_nothing_without_the_flag_and_prints_the_same_with_it(root):
    har = write_har(root / "visit.har", LEAD_TWICE)
    before = tree(root)
    plain = run_command(root, "verify", "shop", har, "--format", "json")
    assert tree(root) == before
    recorded = verify(root, LEAD_TWICE, "--format", "json")
    assert (recorded.returncode, recorded.stdout) == (1, plain.stdout)
    assert recorded.stderr == f"Recorded in {FILE}, as a check of the live site.\n"


def test_nothing_of_the_site_or_its_visitors_is_stored(root):
    visit = [*opened("/secret-page?email=dana@mail.example"), hit("Sign up Dana", "/secret-page")]
    verify(root, visit)
    audit(root, "failed", installed="outdated", entries=visit, seen_fingerprint="dana@mail.example")
    text = (root / FILE).read_text()
    assert "unplanned-event: 1" in text
    assert [word for word in ("secret", "dana", HOST, "/") if word in text.lower()] == []


def test_the_file_does_not_grow(root):
    sizes = set()
    for _ in range(3):
        audit(root), verify(root, A_LEAD), audit(root, "unreachable")
        sizes.add((root / FILE).stat().st_size)
    assert len(sizes) == 1


def test_the_largest_plan_stays_readable():
    line = len("    : ambiguous\n") + 100
    assert limits.EVENTS * line * 3 * 3 < MOST_BYTES  # Two checks and the failed actions, on three sites.


def test_records_made_at_once_are_all_kept(root):
    plan, project = read_plan(root, "shop"), Project.at(root)
    kinds = [(site, consent) for site in ("live", "staging", "other") for consent in ("granted", "refused")]

    def record(kind):
        verdict = verify_requests(plan, [], kind[1], {})
        record_verify(project, verdict, site=kind[0], planned_fingerprint="a" * 12)

    with ThreadPoolExecutor(len(kinds)) as pool:
        list(pool.map(record, kinds))
    assert len(yaml.safe_load((root / FILE).read_text())["checks"]) == len(kinds)


def test_a_full_disk_leaves_the_old_file_whole(root):
    store(root, FROZEN)
    with mock.patch("os.fsync", side_effect=OSError("No space left")), pytest.raises(OSError, match="space"):
        audit(root)
    assert tree(root / "plans/checks") == {"shop.yaml": FROZEN.encode()}


SECOND = "- date: '2026-03-03'"
UNREADABLE = {
    "empty": ("", 1, "it is empty"),
    "conflict": (FROZEN.replace(SECOND, f"<<<<<<< HEAD\n{SECOND}"), 15, "merge conflict"),
    "newer": (FROZEN.replace("format: 1", "format: 2") + "}{", 3, "Upgrade pixelplan"),
    "value": (FROZEN.replace("result: failed", "result: fine"), 19, "result.* has a wrong value"),
    "date": (FROZEN.replace("'2026-03-02'", "86400"), 5, "date.* has a wrong value"),
    "key": (FROZEN.replace("errors:", "erors:"), 21, "erors.* is not a known key"),
    "twice": (
        FROZEN.replace("result: unreachable", "result: passed").replace("staging", "live"),
        28,
        "twice",
    ),
    "not-yaml": (FROZEN.replace("site: staging", "site: [staging"), 8, "not valid YAML"),
    "binary": (b"\x89PNG\r\n\x00", 1, "not valid YAML"),
    "huge": (FROZEN + "#" * MOST_BYTES, 1, "larger"),
    "a-list": ("- one\n", 1, "lists no checks"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_file_is_explained_and_never_overwritten(root, case):
    content, line, words = UNREADABLE[case]
    store(root, content)
    before = tree(root / "plans")
    with pytest.raises(PixelplanError, match=f"{FILE}:{line}:.*{words}"):
        audit(root)
    done = verify(root, A_LEAD)
    assert (done.returncode, "quote" in done.stdout, f"{FILE}:{line}:" in done.stderr) == (1, True, True)
    assert "fix: " in done.stderr
    assert tree(root / "plans") == before
    assert run_command(root, "check", "--strict").returncode == 0


def test_a_folder_in_the_files_place_is_explained(root):
    (root / FILE).mkdir(parents=True)
    assert "cannot be opened" in status_of(root)["errors"][0]["message"]


def test_a_file_cut_short_anywhere_never_passes_for_whole():
    for end in range(len(FROZEN) - 1):
        with pytest.raises(InvalidPlansError):
            parse_checks(FROZEN[:end].encode(), FILE)


def test_a_copy_from_another_client_counts_for_nothing_even_with_the_same_pixel(root):
    write_project(root, {"twin": {**SHOP, "client": "Twin"}})
    shutil.copy(audit(root), root / "plans/checks/twin.yaml")
    assert (status_of(root, "twin")["last_check"], status_of(root, "twin")["installed"]) == (None, "unknown")
    assert "twin: Its file in plans/checks/ is another client's" in run_command(root, "status").stdout


def test_a_new_pixel_starts_a_new_file(root):
    verify(root, LEAD_TWICE)
    edit(root / "plans/shop.yaml", "1000000000000009", "1000000000000001")
    assert problems(root) == ["unchecked"]
    audit(root, entries=opened(id="1000000000000001"))
    assert problems(root) == []


def test_check_calls_no_recorded_check_stray_but_still_finds_a_plan_among_them(root):
    shutil.copy(audit(root), root / "plans/checks/former.yaml")
    assert run_command(root, "check", "--strict").returncode == 0
    shutil.copy(root / "plans/shop.yaml", root / "plans/checks/lost.yaml")
    assert "plans/checks/lost.yaml" in run_command(root, "check").stderr


@pytest.mark.parametrize("rule", CHECK_FILE_RULES, ids=lambda rule: rule.name)
def test_a_rules_examples(tmp_path, rule):
    write_project(tmp_path, {"shop": EXAMPLE_PLAN})
    store(tmp_path, rule.bad)
    assert [error["rule"] for error in status_of(tmp_path)["errors"]] == [rule.name]
    store(tmp_path, rule.good)
    assert status_of(tmp_path)["last_check"]["result"] == "passed"


def test_no_rule_is_left_out_of_the_table():
    assert rules_defined_in(pixelplan.results) == set(CHECK_FILE_RULES)
