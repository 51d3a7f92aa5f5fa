"""Reads and writes the branch that GitHub Pages serves, and never the project's own branches or files."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pixelplan import __version__
from pixelplan.builder.output.manifest import MANIFEST
from pixelplan.deploy.git import Git, GitError, scratch_index, without_credentials
from pixelplan.deploy.provenance import Source
from pixelplan.errors import PixelplanError, WrongCallError

_GITHUB = re.compile(r"(?:^|[/@])github\.com(?::\d+)?[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$")
_NAMELESS = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "pixelplan"), ("EMAIL", "pixelplan@localhost"))
}


@dataclass(frozen=True)
class PagesBranch:
    git: Git
    remote: str
    remote_url: str
    name: str
    tip: str | None
    """The branch's latest commit. None before the first publication."""

    @classmethod
    def fetch(cls, root: Path, remote: str, name: str) -> "PagesBranch":
        """Fetches the branch, if it exists yet. Refuses one that holds the project itself."""
        git = Git(root)
        if git.ask("rev-parse", "--git-dir") is None:
            raise PixelplanError(
                f"{root} is not in a git repository. Run `git init`, then `git remote add {remote} URL`."
            )
        url = git.ask("remote", "get-url", "--", remote)
        if url is None:
            raise PixelplanError(
                f"There is no remote named {remote}. Add it with `git remote add {remote} URL`."
            )
        ref = f"refs/heads/{name}"
        if git.ask("check-ref-format", ref) is None:
            raise WrongCallError(f"{name!r} cannot be the name of a branch.")
        tip = None
        if ref in git.run("ls-remote", "--", remote, ref).split():
            tracking = f"refs/remotes/{remote}/{name}"
            git.run("fetch", "--quiet", "--no-tags", "--", remote, f"+{ref}:{tracking}")
            tip = git.run("rev-parse", tracking)
        project_folder = git.run("rev-parse", "--show-prefix")
        branch = cls(git, remote, without_credentials(url), name, tip)
        if git.ask("symbolic-ref", "--quiet", "HEAD") == ref or branch._has(f"{project_folder}plans"):
            raise WrongCallError(
                f"{name} holds the project itself, which the site would replace. Use gh-pages."
            )
        return branch

    @property
    def cname(self) -> str | None:
        """Reads the custom domain, which GitHub stores in the branch."""
        return self.git.ask("cat-file", "blob", f"{self.tip}:CNAME") if self.tip else None

    @property
    def github_address(self) -> str | None:
        """Gives the address at which GitHub serves the branch without a custom domain, if it is there."""
        if not (found := _GITHUB.search(self.remote_url)):
            return None
        host, repository = f"{found[1].lower()}.github.io", found[2]
        return f"https://{host}/" if repository.lower() == host else f"https://{host}/{repository}/"

    @property
    def holds_another_site(self) -> bool:
        return not self._has(MANIFEST) and any(map(self._has, ("index.html", "index.md")))

    def client_folders(self, tree: str | None) -> set[str]:
        """Lists the folders below clients/ in a tree or commit."""
        listing = tree and self.git.ask(
            "ls-tree", "-z", "-d", "--name-only", "--full-tree", f"{tree}:clients"
        )
        return set(filter(None, (listing or "").split("\0")))

    def tree_of(self, site: Path, files: Sequence[str], kept: Sequence[str]) -> str:
        """Stores the files in the repository, with .nojekyll and what is `kept` of the branch."""
        paths = "".join(f"{(site / name).as_posix()}\n" for name in files)
        blobs = self.git.run("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=os.fsencode(paths))
        empty = self.git.run("hash-object", "-w", "--stdin")
        named = zip([".nojekyll", *files], [empty, *blobs.split()], strict=True)
        entries = "".join(f"100644 blob {blob}\t{name}\0" for name, blob in named)
        if self.tip and kept:
            entries += self.git.run("ls-tree", "-r", "-z", "--full-tree", self.tip, "--", *kept)
        with scratch_index() as env:
            self.git.run("update-index", "-z", "--index-info", stdin=os.fsencode(entries), env=env)
            return self.git.run("write-tree", env=env)

    def write_out(self, tree: str, folder: Path) -> None:
        """Writes the tree's files into a new folder."""
        folder.mkdir()
        places = {"GIT_DIR": self.git.run("rev-parse", "--absolute-git-dir"), "GIT_WORK_TREE": str(folder)}
        settings = ("-c", "core.autocrlf=false", "-c", "core.sparseCheckout=false")
        with scratch_index() as env:
            Git(folder).run(*settings, "read-tree", "--reset", "-u", tree, env=env | places)

    def own_files_lost(self, tree: str) -> list[str]:
        """Lists the files on the branch that no build made, and that the tree lacks."""
        if not self._has(MANIFEST):
            return []
        deleted = self.git.run("diff-tree", "-r", "-z", "--name-only", "--diff-filter=D", str(self.tip), tree)
        built = set(self.git.run("cat-file", "blob", f"{self.tip}:{MANIFEST}").splitlines())
        clients = tuple(f"clients/{folder}/" for folder in self.client_folders(self.tip))
        return [
            name
            for name in deleted.split("\0")
            if name and name not in built and not name.startswith(clients)
        ]

    def holds(self, tree: str) -> bool:
        return self.tip is not None and self.git.run("rev-parse", f"{self.tip}^{{tree}}") == tree

    def push(self, tree: str, source: Source) -> None:
        """Commits the tree and pushes it. It never forces, so a publication made meanwhile is not lost."""
        subject = f"Publish {source.commit[:10] if source.commit else 'the site'}"
        message = f"{subject}\n\nBuilt by pixelplan {__version__}.\n\n{source.trailer}"
        named = all(self.git.ask("var", f"GIT_{role}_IDENT") for role in ("AUTHOR", "COMMITTER"))
        parent = ("-p", self.tip) if self.tip else ()
        commit = self.git.run("commit-tree", tree, *parent, "-m", message, env=None if named else _NAMELESS)
        try:
            self.git.run("push", "--quiet", "--", self.remote, f"{commit}:refs/heads/{self.name}")
        except GitError as error:
            raise PixelplanError(f"Nothing was published. {error}") from error

    def _has(self, path: str) -> bool:
        return self.tip is not None and self.git.ask("cat-file", "-e", f"{self.tip}:{path}") is not None
