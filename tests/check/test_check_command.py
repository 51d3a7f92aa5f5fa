import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pixelplan.cli.main import main
from pixelplan.diagnostics.rule import example
from support.projects import write_project
from support.typed_plans import completed

WARNING = completed(example(when="{click: .send}"))
ERROR = completed("pixel: 1000000000000001\n" + example(send="lead"))


def check(root, *arguments, **options):
    return CliRunner().invoke(
        main, ["--project", str(root), "check", *arguments], catch_exceptions=False, **options
    )


def test_text_shows_the_place_the_line_and_the_fix(tmp_path):
    result = check(write_project(tmp_path, {"a": ERROR}))
    assert result.stderr == (
        "plans/a.yaml:4:11: error: `lead` is not one of Meta's standard events, whose names are exact. "
        "(Meta's requirement.) [misspelt-standard-name]\n"
        "    4 |     send: lead\n"
        "      |           ^\n"
        "  fix: Did you mean `Lead`?\n\n"
    )
    assert (result.exit_code, result.stdout) == (1, "Checked 1 plan: 1 error, 0 warnings.\n")


def test_warnings_fail_only_when_strict(tmp_path):
    write_project(tmp_path, {"a": WARNING})
    assert (check(tmp_path).exit_code, check(tmp_path, "--strict").exit_code) == (0, 1)


def test_json(tmp_path):
    assert json.loads(check(write_project(tmp_path, {}), "--format", "json").stdout) == []
    (finding,) = json.loads(check(write_project(tmp_path, {"a": ERROR}), "--format", "json").stdout)
    assert finding.pop("message").endswith("Did you mean `Lead`?")
    assert finding == {
        "rule": "misspelt-standard-name",
        "severity": "error",
        "file": "plans/a.yaml",
        "line": 4,
        "column": 11,
    }


def test_annotations_are_escaped_and_placed_from_the_repository(tmp_path):
    root = write_project(tmp_path / "agency", {"a,b": completed('publish: "100%\\n::error::x"')})
    lines = check(root, "--format", "github", env={"GITHUB_WORKSPACE": str(tmp_path)}).stdout.splitlines()
    assert len(lines) == 2
    assert lines[0].startswith("::error file=agency/plans/a%2Cb.yaml,line=1,col=10,title=bad-value::`100%25 ")


def test_a_long_line_is_cut_round_the_place(tmp_path):
    root = write_project(tmp_path, {"a": completed(f"hosts: [{'example.com, ' * 40}bad host]")})
    _, source, mark = check(root).stderr.splitlines()[:3]
    assert len(source) < 140
    assert source[mark.index("^") :] == "bad host]"


@pytest.mark.parametrize("named", ["a", "a.yaml", "plans/a.yaml", "{root}/plans/a.yaml"])
def test_a_named_file_is_reported_alone_but_compared_with_the_others(tmp_path, named):
    write_project(tmp_path, {"a": WARNING, "b": ERROR, "c": completed("")})
    found = json.loads(check(tmp_path, named.format(root=tmp_path), "--format", "json").stdout)
    assert [(one["file"], one["rule"]) for one in found] == [
        ("plans/a.yaml", "early-trigger"),
        ("plans/a.yaml", "shared-pixel"),
    ]


def test_the_settings_and_a_draft_elsewhere_can_be_named(tmp_path):
    write_project(tmp_path, {"_agency": "name: A", "a": ERROR})
    (tmp_path / "draft.yaml").write_text(WARNING)
    result = check(tmp_path, "plans/_agency.yaml", "draft.yaml")
    assert (result.exit_code, result.stdout) == (0, "Checked 1 plan: 0 errors, 1 warning.\n")
    assert check(tmp_path, "plans").exit_code == 1


@pytest.mark.parametrize("arguments", [["gone"], ["plans/gone.yaml"], ["x" * 300], [""], ["--format", "xml"]])
def test_a_wrong_call_exits_with_2(tmp_path, arguments):
    assert check(write_project(tmp_path, {"a": ERROR}), *arguments).exit_code == 2


@pytest.mark.parametrize(
    ("module", "heavy"),
    [("cli.main", {"pydantic", "yaml"}), ("cli.check", {"mkdocs", "jinja2", "babel", "rich", "idna"})],
)
def test_start_up_imports_nothing_heavy(module, heavy):
    code = f"import sys, pixelplan.{module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert heavy.isdisjoint(loaded.stdout.split())


@pytest.mark.parametrize(("named", "faults"), [((), 1), (("a",), 1), (("b",), 0)])
def test_a_damaged_approval_file_is_reported_with_its_client(tmp_path, named, faults):
    write_project(tmp_path, {"a": completed(""), "b": completed("pixel: 1000000000000001")})
    for client in "ab":
        approved = CliRunner().invoke(main, ["--project", str(tmp_path), "approve", client, "--by", "Owner"])
        assert approved.exit_code == 0
    (tmp_path / "plans/approvals/a.yaml").write_text("junk\n")
    result = check(tmp_path, *named, "--format", "json")
    assert [found["file"] for found in json.loads(result.stdout)] == ["plans/approvals/a.yaml"] * faults
    assert result.exit_code == faults
