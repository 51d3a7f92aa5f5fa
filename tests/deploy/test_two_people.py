"""Two people publish one project, each from a clone of their own."""

import shutil
import subprocess
import sys

import pytest

from results.recording import audit
from support.builds import client, edit, git
from support.commands import run_command
from support.projects import ROOT, write_project


@pytest.fixture(scope="module")
def published_once(built, tmp_path_factory):
    top = tmp_path_factory.mktemp("two-people")
    ann = shutil.copytree(built, top / "ann")
    shutil.copy(ROOT / "mkdocs.yml", ann)
    shutil.copy(ROOT / "templates/starter/gitignore", ann / ".gitignore")
    git(top, "init", "--quiet", "--bare", "--initial-branch=main", "remote.git")
    git(ann, "init", "--quiet", "--initial-branch=main")
    git(ann, "config", "user.name", "Ann")
    git(ann, "config", "user.email", "ann@agency.example")
    git(ann, "remote", "add", "origin", "../remote.git")
    commit(ann)
    git(ann, "push", "--quiet", "--set-upstream", "origin", "main")
    assert publish(ann).returncode == 0
    shutil.copytree(ann, top / "bob")
    (top / "bob/.git/pixelplan-published").unlink()
    return top


@pytest.fixture
def clones(published_once, tmp_path):
    top = shutil.copytree(published_once, tmp_path / "copy")
    return top / "ann", top / "bob"


def commit(clone, *options):
    git(clone, "add", "--all")
    git(clone, "commit", "--quiet", "--allow-empty", "-m", "Change plans", *options)


def push(clone):
    commit(clone)
    git(clone, "push", "--quiet")


def publish(clone, *options):
    return run_command(clone, "publish", *options)


def gh_deploy(clone, *options):
    command = [sys.executable, "-m", "mkdocs", "gh-deploy", *options]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def on_the_web(clone):
    return git(clone.with_name("remote.git"), "ls-tree", "--name-only", "gh-pages:clients").split()


def hide_alder(clone):
    edit(clone / "plans/alder.yaml", "publish: listed", "publish: private")


def reword(clone, word="kept"):
    edit(clone / "plans/birch.yaml", "an inquiry", f"an inquiry, {word},")


def assert_stopped(result):
    assert result.returncode == 1, result.stdout + result.stderr
    assert "git pull" in result.stderr
    assert "--force" in result.stderr


@pytest.mark.parametrize("first", [publish, gh_deploy])
@pytest.mark.parametrize("second", [publish, gh_deploy])
def test_a_client_that_a_colleague_made_private_stays_off_the_web(clones, first, second):
    ann, bob = clones
    hide_alder(ann)
    commit(ann)
    assert first(ann).returncode == 0
    result = second(bob)
    assert_stopped(result)
    assert "would put clients/alder/ on the web" in result.stderr
    assert "alder" not in on_the_web(bob)

    git(ann, "push", "--quiet")
    git(bob, "pull", "--quiet")
    reword(bob)
    assert second(bob).returncode == 0
    assert "alder" not in on_the_web(bob)


def test_a_client_that_a_colleague_added_stays_unless_forced(clones):
    ann, bob = clones
    write_project(ann, {"damson": client("damson", 4, publish="listed")})
    push(ann)
    publish(ann)
    for result in (publish(bob), publish(bob, "--dry-run"), gh_deploy(bob, "--force")):
        assert_stopped(result)
        assert "take clients/damson/ off the web" in result.stderr
    assert "damson" in on_the_web(bob)
    assert publish(bob, "--force").returncode == 0
    assert "damson" not in on_the_web(bob)


def test_a_change_that_was_published_before_it_was_committed(clones):
    ann, bob = clones
    hide_alder(ann)
    (ann / "plans/.DS_Store").write_text("Not for git")
    assert gh_deploy(ann, "--message", "Our own words").returncode == 0
    assert "committed and pushed" in publish(bob).stderr

    (ann / "plans/.DS_Store").unlink()
    push(ann)
    assert_stopped(publish(bob))
    git(bob, "pull", "--quiet")
    reword(bob)
    assert publish(bob).returncode == 0


def test_a_change_that_was_pushed_but_not_published_yet(clones):
    ann, bob = clones
    (ann / "README.md").write_text("No plan")
    push(ann)
    reword(bob)
    assert publish(bob).returncode == 0
    hide_alder(ann)
    push(ann)
    reword(bob, "filed")
    assert "origin/main has changes to the plans" in publish(bob).stderr


def test_going_back_to_older_plans_is_a_change_too(clones):
    ann, bob = clones
    write_project(ann, {"damson": client("damson", 4, publish="listed")})
    push(ann)
    git(bob, "pull", "--quiet")
    assert publish(bob).returncode == 0
    git(ann, "revert", "--no-edit", "HEAD")
    assert "git pull" not in publish(ann).stderr
    assert_stopped(publish(bob))


def test_one_person_is_never_in_their_own_way(clones):
    ann, _bob = clones
    for word in ("one", "two"):
        reword(ann, word)
        assert publish(ann).returncode == 0
    push(ann)
    reword(ann, "three")
    assert publish(ann).returncode == 0
    reword(ann, "four")
    commit(ann, "--amend")
    assert "Pushed" in publish(ann).stdout


def test_an_older_branch_of_ones_own_is_stopped(clones):
    ann, _bob = clones
    git(ann, "branch", "older")
    hide_alder(ann)
    commit(ann)
    publish(ann)
    git(ann, "switch", "--quiet", "older")
    assert_stopped(publish(ann))


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_a_pull_that_was_undone_does_not_count(clones, how):
    ann, bob = clones
    hide_alder(ann)
    push(ann)
    publish(ann)
    reword(bob)
    commit(bob)
    before = git(bob, "rev-parse", "HEAD")
    git(bob, "pull", "--quiet", how)
    git(bob, "reset", "--quiet", "--hard", before)
    assert_stopped(publish(bob))


def test_work_that_was_edited_before_it_was_pushed_passes_unless_a_client_would_come_back(clones):
    ann, bob = clones
    hide_alder(ann)
    publish(ann)
    reword(ann)
    git(ann, "add", "plans/birch.yaml")
    git(ann, "commit", "--quiet", "-m", "Reword", "--author", "Ann <ann@agency.example>")
    git(ann, "push", "--quiet")
    git(bob, "pull", "--quiet")
    assert_stopped(publish(bob))
    push(ann)
    git(bob, "pull", "--quiet")
    assert "Pushed" in publish(bob).stdout


def test_plans_that_git_ignores_are_compared_all_the_same(clones):
    ann, bob = clones
    git(ann, "rm", "--quiet", "-r", "--cached", "plans")
    edit(ann / ".gitignore", "/site/", "/site/\n/plans/")
    push(ann)
    shutil.move(bob / "plans", bob / "kept")
    git(bob, "pull", "--quiet")
    shutil.move(bob / "kept", bob / "plans")
    hide_alder(ann)
    assert "Pushed" in publish(ann).stdout
    assert_stopped(publish(bob))


def test_a_shallow_clone_as_ci_makes_it_may_publish(clones):
    ann, _bob = clones
    reword(ann)
    push(ann)
    push(ann)
    git(ann.parent, "clone", "--quiet", "--depth=1", ann.with_name("remote.git").as_uri(), "ci")
    assert "Pushed" in publish(ann.with_name("ci")).stdout


@pytest.mark.parametrize("subject", ["Publish {}", "Deployed {} with MkDocs version: 1.6.1"])
def test_a_publication_of_the_first_release_names_only_its_commit(clones, subject):
    ann, bob = clones
    hide_alder(ann)
    commit(ann)
    publish(ann)
    message = subject.format(git(ann, "rev-parse", "--short", "HEAD"))
    old = git(ann, "commit-tree", "origin/gh-pages^{tree}", "-m", message)
    domain = git(ann, "commit-tree", "origin/gh-pages^{tree}", "-p", old, "-m", "Create CNAME")
    git(ann, "push", "--quiet", "--force", "origin", f"{domain}:refs/heads/gh-pages")
    assert_stopped(publish(bob))
    reword(ann)
    assert "Pushed" in publish(ann).stdout


def test_a_colleagues_recorded_check_need_not_be_pulled_before_publishing(clones):
    ann, bob = clones
    audit(ann, slug="alder")
    push(ann)
    reword(bob)
    assert publish(bob).returncode == 0
