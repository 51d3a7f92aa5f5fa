"""`pixelplan upgrade`."""

import json
import shutil
import zipfile

import pytest
from click.testing import CliRunner

from pixelplan import __version__
from pixelplan.cli.main import main
from support.builds import client, differences, tree
from support.projects import ROOT, copy_examples, write_project

pytestmark = pytest.mark.slow

OLD_WHEEL = "vendor/pixelplan-0.1.0-py3-none-any.whl"
NEW_WHEEL = f"vendor/pixelplan-{__version__}-py3-none-any.whl"
WORKFLOW = ".github/workflows/pages.yml"
AUDIT = ".github/workflows/audit.yml"
STARTER = ROOT / "templates/starter"
MUST_PASTE, CANNOT_TELL = "must paste their code again", "cannot tell"
# As much of the first release as an upgrade meets. Its plan.json has no fingerprint.
FIRST_RELEASE = {
    "pixelplan/__init__.py": "",
    "pixelplan/__main__.py": """
import sys
from pathlib import Path

if sys.argv[1:] == ["generate"]:
    for plan in Path("plans").glob("[!_]*.yaml"):
        downloads = Path("build/clients", plan.stem, "docs/downloads")
        downloads.mkdir(parents=True)
        (downloads / "plan.json").write_text('{"format": 1}')
else:
    print("[]")
""",
    "pixelplan/templates/starter/Makefile": "site:\n\tpixelplan build\n",
    "pixelplan/templates/starter/workflow.yml": "name: Old\non: push\n",
}


def run(root, *arguments):
    return CliRunner().invoke(main, ["--project", str(root), *arguments], catch_exceptions=False)


def upgrade(root, *options):
    result = run(root, "upgrade", *options)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed_under(heading, printed):
    paragraphs = [part for part in printed.split("\n\n") if heading in part]
    return [
        line.split()[0].rstrip(":") for part in paragraphs for line in part.splitlines() if line[0] == " "
    ]


def write_wheel(root, files):
    with zipfile.ZipFile(root / OLD_WHEEL, "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)


@pytest.fixture
def old(tmp_path):
    """A project as the `init` of 0.1.0 leaves it."""
    agency = "name: A\ndefaults: {consent: manual}\n"
    write_project(tmp_path, {"_agency": agency, "alder": client("alder", 1)})
    (tmp_path / "vendor").mkdir()
    (tmp_path / WORKFLOW).parent.mkdir(parents=True)
    write_wheel(tmp_path, FIRST_RELEASE)
    for name, text in {
        "requirements.txt": f"# Keep vendor/ in git.\n./{OLD_WHEEL}\n",
        "Makefile": FIRST_RELEASE["pixelplan/templates/starter/Makefile"],
        WORKFLOW: FIRST_RELEASE["pixelplan/templates/starter/workflow.yml"].replace("\n", "\r\n"),
        "plans/_plan.schema.json": "{}",
    }.items():
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


def test_it_renews_what_init_wrote_and_nothing_else(old):
    (old / "vendor/pixelplan_extras-1.0-py3-none-any.whl").write_text("Mine")
    run(old, "approve", "alder", "--by", "Dana")
    before = tree(old)
    printed = upgrade(old)
    changed = [name for name in differences(before, tree(old)) if not name.startswith(".pixelplan")]
    schemas = ["plans/_agency.schema.json", "plans/_plan.schema.json"]
    assert set(changed) == {
        *(WORKFLOW, AUDIT, "Makefile", "plans/_agency.yaml", "requirements.txt", OLD_WHEEL, NEW_WHEEL),
        *schemas,
    }
    assert all(name in printed for name in changed)
    assert not (old / OLD_WHEEL).exists()
    assert (old / "Makefile").read_bytes() == (STARTER / "Makefile").read_bytes()
    assert (old / WORKFLOW).read_bytes() == (STARTER / "workflow.yml").read_bytes()
    assert (old / "requirements.txt").read_text().splitlines()[1] == f"./{NEW_WHEEL}"
    assert json.loads((old / schemas[1]).read_text())["required"] == ["client", "pixel", "hosts", "events"]
    assert f"needs_pixelplan: {__version__}  # " in (old / "plans/_agency.yaml").read_text()
    assert listed_under(MUST_PASTE, printed) == ["alder"]
    assert run(old, "diff", "alder", "--strict").exit_code == 0
    copies = tree(old / ".pixelplan/before-upgrade-1")
    assert all(copies[name] == before[name] for name in changed if name in before)


def test_a_dry_run_and_a_second_run_write_nothing(old):
    before = tree(old)
    printed = upgrade(old, "--dry-run")
    assert f"Would remove {OLD_WHEEL}" in printed
    assert listed_under(MUST_PASTE, printed) == ["alder"]
    assert tree(old) == before
    upgrade(old)
    after = tree(old)
    assert upgrade(old) == f"There is nothing for pixelplan {__version__} to renew.\n"
    assert tree(old) == after


def test_a_new_project_needs_no_upgrade(tmp_path):
    run(tmp_path, "init", str(tmp_path))
    assert upgrade(tmp_path).startswith("There is nothing")


def test_an_edited_file_stays_and_a_deleted_one_stays_away(old):
    (old / "Makefile").write_text("mine:\n")
    (old / WORKFLOW).unlink()
    printed = upgrade(old)
    assert (old / "Makefile").read_text() == "mine:\n"
    assert (old / "Makefile.new").read_bytes() == (STARTER / "Makefile").read_bytes()
    assert "Makefile may hold edits of yours, so it stays" in printed
    assert list((old / WORKFLOW).parent.iterdir()) == [old / AUDIT]
    (old / "Makefile.new").unlink()
    assert upgrade(old).startswith("There is nothing")


@pytest.mark.parametrize("wheel_is_there", [True, False])
def test_a_workflow_that_the_old_release_never_had_is_written_once(old, wheel_is_there):
    if not wheel_is_there:
        (old / OLD_WHEEL).unlink()
    assert f"{AUDIT} is new" in upgrade(old)
    assert (old / AUDIT).read_bytes() == (STARTER / "audit.yml").read_bytes()
    (old / AUDIT).unlink()
    upgrade(old)
    (old / NEW_WHEEL).unlink()
    upgrade(old)
    assert not (old / AUDIT).exists()


def test_the_users_own_workflow_of_that_name_stays(old):
    (old / AUDIT).write_text("name: Mine")
    upgrade(old)
    assert (old / AUDIT).read_text() == "name: Mine"
    assert (old / f"{AUDIT}.new").is_file()


def test_only_clients_whose_code_differs_are_named(old, tmp_path_factory):
    """The old pixelplan is today's, with another adapter for one consent platform and one key fewer."""
    fresh = tmp_path_factory.mktemp("fresh")
    run(fresh, "init", str(fresh))
    with zipfile.ZipFile(fresh / NEW_WHEEL) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    adapter, keys = "pixelplan/templates/snippets/consent/cookiebot.js", "pixelplan/reader/keys/plans.py"
    files[adapter] = files[adapter].replace(b"CookiebotOn", b"EarlierOn")
    files[keys] += b'\ndel PLAN.keys["single_page_app"]\n'
    write_wheel(old, files)
    (old / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    plans = {
        "birch": client("birch", 2, consent="cookiebot", brand={"logo": "logo.svg"}),
        "cedar": client("cedar", 3, consent="cookiebot", publish="private"),
        "damson": client("damson", 4, single_page_app=True),
        "elm": client("elm", 5, pixel="none"),
    }
    printed = upgrade(write_project(old, plans))
    assert listed_under(MUST_PASTE, printed) == ["birch", "cedar"]
    assert listed_under(CANNOT_TELL, printed) == ["damson", "elm"]
    assert not (old / "build").exists()
    assert not (old / "Makefile.new").exists()  # It differs from the starter, which has not changed.


@pytest.mark.parametrize(
    "spoil",
    [
        lambda root: shutil.rmtree(root / "vendor"),
        lambda root: (root / OLD_WHEEL).write_text("No zip"),
        lambda root: write_wheel(root, {**FIRST_RELEASE, "pixelplan/__main__.py": "import gone"}),
    ],
)
def test_without_a_working_old_wheel_it_says_that_it_cannot_tell(old, spoil):
    spoil(old)
    printed = upgrade(old)
    assert (listed_under(MUST_PASTE, printed), listed_under(CANNOT_TELL, printed)) == ([], ["alder"])
    assert zipfile.is_zipfile(old / NEW_WHEEL)


def test_a_project_without_vendor_gets_only_the_key_and_the_schemas(tmp_path):
    """This repository is such a project."""
    shutil.copy(ROOT / "Makefile", copy_examples(tmp_path))
    before = tree(tmp_path)
    printed = upgrade(tmp_path)
    changed = {name for name in differences(before, tree(tmp_path)) if not name.startswith(".pixelplan")}
    assert changed == {"plans/_agency.schema.json", "plans/_agency.yaml", "plans/_plan.schema.json"}
    assert "brightdesk" in listed_under(CANNOT_TELL, printed)
    assert upgrade(tmp_path).startswith("There is nothing")


def test_a_project_with_no_plan_and_no_settings_is_upgraded(old):
    for name in ("alder", "_agency"):
        (old / f"plans/{name}.yaml").unlink()
    assert "changes no client's pasted code" in upgrade(old)
    assert (old / NEW_WHEEL).is_file()


def test_errors_in_the_settings_stop_it(old):
    before = tree(write_project(old, {"_agency": "defaults: {consent: cookybot}"}))
    result = run(old, "upgrade")
    assert (result.exit_code, tree(old)) == (1, before)
    assert "plans/_agency.yaml:1:21: error" in result.stderr


def test_settings_that_cannot_be_edited_stay_and_the_line_is_printed(old):
    printed = upgrade(write_project(old, {"_agency": "needs_pixelplan: !!str 0.1.0\n"}))
    assert (old / "plans/_agency.yaml").read_text() == "needs_pixelplan: !!str 0.1.0\n"
    assert f"put this line in it:\nneeds_pixelplan: {__version__}" in printed
