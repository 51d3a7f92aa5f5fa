"""Records what a publication was made from, and tells whether this checkout has all of that.

Each publication replaces the whole site, so one from an older checkout would undo a colleague's.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from pixelplan.builder.digest import digest
from pixelplan.deploy.git import Git, scratch_index

_TRAILER = re.compile(r"^Pixelplan-Source: (?:([0-9a-f]+)|none) ([0-9a-f]+)$", re.MULTILINE)
# Without a trailer, the subject still names the commit.
_SUBJECT = re.compile(r"(?:Publish|Deployed) ([0-9a-f]{7,})\b")
_OWN_RECORD = "pixelplan-published"
_READ_BY_A_BUILD = re.compile(r"\tplans/(_agency|(approvals/)?[^_.~/][^/]*)\.ya?ml$", re.IGNORECASE)
# The reflog's words for making a commit, as opposed to moving to one.
_MAKES = r"commit|revert|cherry-pick|[^:\n]*\((?:pick|reword|edit|squash|fixup|continue)\)|.*: Merge made"
_MADE_HERE = re.compile(rf"^(\w+) (?:{_MAKES})", re.MULTILINE)
_REFLOG_DEPTH = 200
# Recorded checks change nothing that is published.
_PLANS = ("plans", ":(exclude)plans/checks")


@dataclass(frozen=True)
class Source:
    commit: str | None
    plans: str | None
    """A digest of the plans and approvals, with the changes that are not committed."""

    @classmethod
    def of_checkout(cls, git: Git) -> "Source":
        commit = git.ask("rev-parse", "--verify", "--quiet", "HEAD")
        with scratch_index() as env:
            git.run("read-tree", commit or "--empty", env=env)
            # A project may keep all its plans out of git.
            force = () if git.ask("check-ignore", "plans/any.yaml") is None else ("--force",)
            git.ask("add", "--all", *force, "--", "plans", env=env)
            return cls(commit, _plans_in(git, git.run("write-tree", env=env)))

    @property
    def trailer(self) -> str:
        """Writes the last line of the publication's commit message."""
        return f"Pixelplan-Source: {self.commit or 'none'} {self.plans}"

    def record_as_published(self, git: Git) -> None:
        """Notes the publication in .git/, so that this checkout may publish over its uncommitted work."""
        _own_record(git).write_text(self.trailer, "utf-8")


@dataclass(frozen=True)
class _Publication:
    source: Source
    author: str
    email: str
    time: str


def missing_work(git: Git, own: Source, remote: str, pages_tip: str | None, *, strict: bool) -> str | None:
    """Says what this checkout lacks, if anything.

    Published work is often edited or rebased before it is pushed, and then cannot be recognised. Unless
    `strict`, later plans from the same person are taken to hold it.
    """
    if upstream := _unpulled_plans(git, remote):
        return f"{upstream} has changes to the plans that you have not pulled."
    last = _last_publication(git, pages_tip) if pages_tip else None
    if last is None or _has_source_of(last, git, own):
        return None
    if not strict and _plan_commits_since(last, git, "--fixed-strings", f"--author=<{last.email}>"):
        return None
    return (
        f"{last.author} last published on {last.time[:10]}, from work that this checkout does not have. If "
        "pulling does not bring it, it has not been committed and pushed, or was changed or rebased since."
    )


def _unpulled_plans(git: Git, remote: str) -> str | None:
    """Names the branch to pull from, if it has new commits that touch plans/."""
    if (branch := git.ask("symbolic-ref", "--quiet", "--short", "HEAD")) is None:
        return None
    remote = git.ask("config", f"branch.{branch}.remote") or remote
    ref = git.ask("config", f"branch.{branch}.merge") or f"refs/heads/{branch}"
    if git.ask("fetch", "--quiet", "--no-tags", "--", remote, ref) is None:
        return None
    new = (git.ask("rev-list", "HEAD..FETCH_HEAD", "--", *_PLANS) or "").split()
    if not new or _are_own_and_rewritten(git, new):
        return None
    return f"{remote}/{ref.removeprefix('refs/heads/')}"


def _last_publication(git: Git, pages_tip: str) -> _Publication | None:
    """Finds the latest publication, passing over commits such as GitHub's for a custom domain."""
    for entry in git.run("log", "-z", "--max-count=100", "--format=%cI%n%an%n%ae%n%B", pages_tip).split("\0"):
        time, author, email, message = (*entry.split("\n", 3), "", "", "")[:4]
        if trailer := _TRAILER.search(message):
            return _Publication(Source(trailer[1], trailer[2]), author, email, time)
        if subject := _SUBJECT.match(message):
            return _Publication(Source(subject[1], None), author, email, time)
    return None


def _has_source_of(last: _Publication, git: Git, own: Source) -> bool:
    """Tells whether this checkout holds the commit and the plans that were last published."""
    commit, plans = last.source.commit, last.source.plans
    if commit is None or _has_commit(git, commit):
        record = _own_record(git)
        is_own = record.is_file() and record.read_text("utf-8", "replace") == last.source.trailer
        if is_own or plans in (None, own.plans, commit and _plans_in(git, commit)):
            return True
    # Plans that were committed, or squashed into another commit, only after they were published.
    return any(_plans_in(git, later) == plans for later in _plan_commits_since(last, git))


def _plan_commits_since(last: _Publication, git: Git, *filters: str) -> list[str]:
    return (git.ask("rev-list", f"--since={last.time}", *filters, "HEAD", "--", *_PLANS) or "").split()


def _has_commit(git: Git, commit: str) -> bool:
    if git.run("rev-parse", "--is-shallow-repository") == "true":  # As CI clones it.
        git.ask("fetch", "--quiet", "--no-tags", "--unshallow")
    lacking = git.ask("rev-list", f"HEAD..{commit}", "--")
    return lacking is not None and (not lacking or _are_own_and_rewritten(git, lacking.split()))


def _are_own_and_rewritten(git: Git, commits: list[str]) -> bool:
    """Tells whether the commits, newest first, were made on this branch and then amended or rebased."""
    branch = git.ask("symbolic-ref", "--quiet", "HEAD")
    if branch is None or _leads_to(git, "HEAD", commits[0]):  # It was only set back.
        return False
    made_here = _MADE_HERE.findall(git.ask("log", "--walk-reflogs", "--format=%H %gs", "HEAD") or "")
    held = (git.ask("rev-list", "--walk-reflogs", f"--max-count={_REFLOG_DEPTH}", branch) or "").split()
    return set(commits) <= set(made_here) and not git.run("rev-list", "-1", commits[0], "--not", *held)


def _leads_to(git: Git, earlier: str, later: str) -> bool:
    return git.ask("merge-base", "--is-ancestor", earlier, later) is not None


def _plans_in(git: Git, tree: str) -> str:
    """Digests the plans and approvals in a tree. Drafts and editors' files are left out, as a build does."""
    entries = git.run("ls-tree", "-r", "-z", tree, "--", "plans").split("\0")
    return digest(entry.partition(" ")[2] for entry in entries if _READ_BY_A_BUILD.search(entry))


def _own_record(git: Git) -> Path:
    return Path(git.run("rev-parse", "--absolute-git-dir")) / _OWN_RECORD
