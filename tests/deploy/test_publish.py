import re
import shutil
import subprocess
import sys

import pytest

from pixelplan.builder.output.manifest import write_files
from pixelplan.deploy.branch import PagesBranch
from pixelplan.deploy.git import without_credentials
from support.builds import SECRET_PATH, differences, edit, git, tree
from support.commands import run_command
from support.projects import ROOT, pixelplan


@pytest.fixture
def remote(project, tmp_path):
    """A bare repository. The project is a subfolder of its clone, and ignores its own output."""
    git(tmp_path, "init", "--quiet", "--bare", "remote.git")
    git(tmp_path, "init", "--quiet", "--initial-branch=main")
    (tmp_path / ".gitignore").write_text("site/\nprivate/\nbuild/\n*.git/\npages/\n*.csv\n")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "--quiet", "-m", "Add plans")
    git(tmp_path, "remote", "add", "origin", tmp_path / "remote.git")
    return tmp_path / "remote.git"


def checkout(remote):
    pages = remote.with_name("pages")
    shutil.rmtree(pages, ignore_errors=True)
    git(remote.parent, "clone", "--quiet", "--branch", "gh-pages", remote, pages)
    return pages


def published(remote):
    return {name: content for name, content in tree(checkout(remote)).items() if name.split("/")[0] != ".git"}


def set_domain(remote, domain):
    pages = checkout(remote)
    (pages / "CNAME").write_text(domain)
    git(pages, "add", "CNAME")
    git(pages, "commit", "--quiet", "-m", "Create CNAME")
    git(pages, "push", "--quiet")


def publish(project, *arguments):
    result = run_command(project, "publish", *arguments)
    assert result.returncode == 0, result.stderr
    return result


def test_the_site_and_nothing_else_is_pushed(project, remote):
    (project / "site/clients/.DS_Store").write_text(SECRET_PATH)
    result = publish(project)
    assert differences(published(remote), tree(project / "site")) == [".nojekyll", "clients/.DS_Store"]
    assert "https://agency.example/plans/clients/alder/" in result.stdout
    assert f"https://agency.example/plans/clients/{SECRET_PATH}/" in result.stdout
    assert "not published: cedar" in result.stdout
    assert "Unlisted is not private" in result.stderr
    assert "guessed" not in result.stderr
    assert (git(project, "status", "--porcelain"), git(project, "branch")) == ("", "* main")
    assert "Nothing to push" in publish(project).stdout


STRAYS = ("clients/birch.zip", ".env", "clients/.old/a", "clients/mine/a", "docs/deal.pdf", "notes (1).txt")


def gh_deploy(project, *arguments):
    shutil.copy(ROOT / "mkdocs.yml", project)
    git(project, "config", "user.name", "Test")
    git(project, "config", "user.email", "test@agency.example")
    command = [sys.executable, "-m", "mkdocs", "gh-deploy", *arguments]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result


@pytest.mark.parametrize("command", [publish, gh_deploy])
def test_only_what_was_built_or_allowed_by_name_is_pushed(project, remote, command):
    built = {name for name, content in tree(project / "site").items() if content is not None}
    allowed = {"CNAME", "robots.txt", ".well-known/a.txt", "docs/Preise für 2027.pdf"}
    write_files(project / "site", dict.fromkeys((*STRAYS, *allowed), b"agency.example\r\n"))
    with (project / "plans/_agency.yaml").open("a", encoding="utf-8") as settings:
        settings.write("also_publish: [site/robots.txt, .well-known/, docs/Preise für 2027.pdf]\n")
    said = command(project).stderr
    files = {name: content for name, content in published(remote).items() if content is not None}
    assert files.keys() == {*built, *allowed, ".nojekyll"}
    assert files["robots.txt"] == b"agency.example\r\n"
    listed = re.findall(r"site/(.+?) was not made by pixelplan", said)
    assert listed == sorted(name.removesuffix("/a") for name in STRAYS)
    assert all((project / "site" / name).is_file() for name in STRAYS)

    (project / "site/robots.txt").unlink()  # As in a colleague's clone.
    edit(project / "plans/alder.yaml", "stored an", "kept an")
    (project / "site/.well-known/a.txt").rename(project / "site/.well-known/b.txt")
    assert re.findall(r"(\S+) leaves the web", command(project).stderr) == [".well-known/a.txt"]
    assert "robots.txt" in published(remote)


def test_allowing_a_clients_folder_does_not_keep_it_public(project, remote):
    edit(project / "plans/_agency.yaml", "name:", "also_publish: clients/alder\nname:")
    publish(project)
    edit(project / "plans/alder.yaml", "listed", "private")
    publish(project)
    assert "clients/alder" not in published(remote)


def test_a_copy_for_another_host_holds_what_would_be_published(project, tmp_path):
    def copy():
        command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", tmp_path / "www"]
        return subprocess.run(command, cwd=project, capture_output=True, text=True, check=True).stderr

    shutil.copy(ROOT / "mkdocs.yml", project)
    write_files(project / "site", dict.fromkeys((*STRAYS, "offer.pdf"), b"Mine"))
    edit(project / "plans/_agency.yaml", "name:", "also_publish: offer.pdf\nname:")
    copy()
    assert {*STRAYS, "offer.pdf"} & tree(tmp_path / "www").keys() == {"offer.pdf"}
    shutil.copytree(tmp_path / "www/clients/alder", tmp_path / "www/clients/alder-signed")
    edit(project / "plans/alder.yaml", "listed", "private")
    edit(project / "plans/_agency.yaml", "also_publish: offer.pdf\n", "")
    assert re.findall(r"set-aside/([\w-]+)", copy()) == ["alder-signed-1"]
    assert not (tmp_path / "www/offer.pdf").exists()
    assert [folder.name for folder in (tmp_path / "www/clients").iterdir()] == [SECRET_PATH]


def test_a_dry_run_pushes_nothing_and_names_guessable_addresses(project, remote):
    edit(project / "plans/birch.yaml", SECRET_PATH, "birch")
    result = publish(project, "--dry-run")
    assert "clients/birch/" in result.stdout
    assert "The address of birch can be guessed" in result.stderr
    assert git(remote, "for-each-ref") == ""


def test_the_domain_stays_and_a_client_gone_private_goes(project, remote):
    publish(project)
    set_domain(remote, "plans.agency.example")
    edit(project / "plans/alder.yaml", "listed", "private")
    result = publish(project)
    files = published(remote)
    assert files["CNAME"] == b"plans.agency.example"
    assert not [name for name in files if "alder" in name]
    assert "No longer reachable" in result.stdout
    assert "probably served at https://plans.agency.example/" in result.stderr
    assert git(remote, "rev-list", "--count", "gh-pages") == "3"


def test_mkdocs_gh_deploy_pushes_the_same_site(project, remote):
    edit(project / "plans/_agency.yaml", "site_url", "# site_url")
    publish(project)
    set_domain(remote, "plans.agency.example\n")
    edit(project / "plans/alder.yaml", "stored an", "kept an")
    result = gh_deploy(project, "--ignore-version")
    assert "Unlisted is not private" in result.stderr
    assert b"kept an" in published(remote)["clients/alder/index.html"]
    assert differences(published(remote), tree(project / "site")) == [".nojekyll", "CNAME"]
    assert "Nothing to push" in publish(project).stdout


def test_a_site_of_someone_else_is_named_before_it_is_replaced(project, remote):
    own = remote.with_name("pages")
    git(remote.parent, "init", "--quiet", "--initial-branch=gh-pages", own)
    (own / "index.html").write_text("Our home page")
    git(own, "add", ".")
    git(own, "commit", "--quiet", "-m", "Add our site")
    git(own, "push", "--quiet", remote, "gh-pages")
    assert f"history keeps it as {git(own, 'rev-parse', 'HEAD')}" in publish(project, "--dry-run").stderr
    publish(project)
    assert git(remote, "show", "gh-pages~:index.html") == "Our home page"
    assert "did not make" not in publish(project).stderr


def test_a_broken_plan_or_a_refusing_remote_publishes_nothing(project, remote):
    hook = remote / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho Protected branch >&2\nexit 1\n")
    hook.chmod(0o755)
    refused = run_command(project, "publish")
    assert (refused.returncode, "Protected branch" in refused.stderr) == (1, True)
    hook.unlink()
    edit(project / "plans/alder.yaml", "send: Lead", "send: Leed")
    assert run_command(project, "publish").returncode == 1
    assert git(remote, "for-each-ref") == ""


def test_a_branch_that_holds_the_plans_is_never_replaced(project, remote):
    git(project, "push", "--quiet", "origin", "main:source")
    for branch in ("main", "source"):
        result = run_command(project, "publish", "--branch", branch)
        assert (result.returncode, "holds the project itself" in result.stderr) == (2, True)


def test_a_missing_repository_or_remote_is_explained(project):
    assert "git init" in pixelplan(project, "publish").stderr
    git(project, "init", "--quiet")
    assert "git remote add origin" in pixelplan(project, "publish").stderr


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:Acme/plans.git", "https://acme.github.io/plans/"),
        ("https://github.com/acme/acme.github.io", "https://acme.github.io/"),
        ("ssh://git@github.com/acme/my.plans/", "https://acme.github.io/my.plans/"),
        ("https://notgithub.com/acme/plans", None),
    ],
)
def test_the_address_follows_from_a_github_remote(url, address):
    assert PagesBranch(None, "origin", url, "gh-pages", None).github_address == address


def test_credentials_are_never_printed():
    assert without_credentials("to https://me:p@ss@git.example/a.git") == "to https://git.example/a.git"
