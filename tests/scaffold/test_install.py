"""The path of a new user: a wheel or a git URL, `init`, then `make site`, which the workflow mirrors."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest
import yaml

from pixelplan.scaffold.project_files import starter_files
from support.builds import git
from support.projects import ROOT

pytestmark = pytest.mark.slow

SOURCES = ("generator", "templates", "site_src")


def run(*command, cwd):
    fresh = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "MAKEFLAGS")}
    done = subprocess.run(command, cwd=cwd, env=fresh, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def packaged(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if name.startswith("pixelplan/")}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_of_the_checkout(wheel, tmp_path):
    (content,) = (content for name, content in starter_files().items() if name.endswith(".whl"))
    (tmp_path / "carried.whl").write_bytes(content)
    assert packaged(wheel) == packaged(tmp_path / "carried.whl")


def demo_built_from(requirement, tmp_path):
    """The new project's Install pages. The environment borrows its libraries."""
    venv.create(tmp_path / "env", symlinks=True)
    (libraries,) = tmp_path.glob("env/lib/*/site-packages")
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", requirement, cwd=tmp_path)
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", "import pixelplan; print(pixelplan.__file__)", cwd=tmp_path).startswith(
        str(tmp_path)
    )
    run(tmp_path / "env/bin/pixelplan", "init", "demo", cwd=tmp_path)
    run(tmp_path / "env/bin/pixelplan", "--project", "demo", "build", cwd=tmp_path)
    return set(tmp_path.glob("demo/site/clients/*/install.html"))


def test_a_new_project_builds_from_a_git_url(source, tmp_path):
    git(source, "init")
    git(source, "add", ".")
    git(source, "commit", "-m", "Sources")
    (page,) = demo_built_from(f"git+{source.as_uri()}", tmp_path)
    assert "fbq" in page.read_text("utf-8")


def test_a_new_project_builds_from_the_wheel_and_from_its_own_copy(wheel, tmp_path):
    pages = demo_built_from(wheel, tmp_path)
    assert pages

    shutil.rmtree(tmp_path / "env")
    shutil.rmtree(tmp_path / "demo/site")
    run("make", "site", f"PYTHON={sys.executable}", cwd=tmp_path / "demo")
    assert all(page.is_file() for page in pages)
    run(tmp_path / "demo/.venv/bin/mkdocs", "build", cwd=tmp_path / "demo")
    assert all(page.is_file() for page in pages)

    assert not (tmp_path / "demo/.venv/bin/playwright").exists()
    run("make", ".venv/installed-audit", cwd=tmp_path / "demo")
    assert (tmp_path / "demo/.venv/bin/playwright").exists()

    (carried,) = tmp_path.glob("demo/vendor/*.whl")
    with zipfile.ZipFile(carried, "a") as upgrade:
        upgrade.writestr("pixelplan/site_src/assets/newer.css", "")
    run("make", "site", cwd=tmp_path / "demo")
    assert (tmp_path / "demo/site/assets/newer.css").is_file()


def test_the_workflow_of_a_new_project_installs_a_file_that_it_has():
    files = starter_files()
    assert b"pip install -r requirements.txt" in files[".github/workflows/pages.yml"]
    (needed,) = (line for line in files["requirements.txt"].decode().splitlines() if line.startswith("./"))
    assert needed.removeprefix("./") in files


def test_the_two_workflows_differ_only_in_what_they_install():
    starter = (ROOT / "templates/starter/workflow.yml").read_text()
    ours = starter.replace("-r requirements.txt", "-c constraints.txt .").replace(
        "requirements.txt", "constraints.txt"
    )
    assert (ROOT / ".github/workflows/pages.yml").read_text() == ours


def test_only_the_deploy_job_may_write_and_it_runs_none_of_the_projects_code():
    workflow = yaml.safe_load((ROOT / "templates/starter/workflow.yml").read_text())
    build, deploy = workflow["jobs"].values()
    assert workflow["permissions"] == {}
    assert set(build["permissions"].values()) == {"read"}
    assert [step["uses"].partition("@")[0] for step in deploy["steps"]] == ["actions/deploy-pages"]


def test_the_workflow_publishes_from_either_name_that_git_gives_a_first_branch():
    workflow = yaml.safe_load((ROOT / "templates/starter/workflow.yml").read_text())
    build, deploy = workflow["jobs"].values()
    assert workflow[True]["push"]["branches"] == ["main", "master"]  # YAML reads the key `on` as true.
    assert "default_branch" in deploy["if"]
    assert build["env"]["PUBLISHING"] == "${{ " + deploy["if"] + " }}"
