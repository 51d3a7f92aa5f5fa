"""Builds the whole site and pushes it to the Pages branch."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from pixelplan.builder.build import Request, built
from pixelplan.builder.outcome import Outcome, Progress
from pixelplan.builder.output.paths import SITE
from pixelplan.builder.output.public_files import CNAME, public_files
from pixelplan.check.project import check_agency
from pixelplan.deploy.branch import PagesBranch
from pixelplan.deploy.provenance import Source, missing_work
from pixelplan.errors import PixelplanError
from pixelplan.plan.project import Project

_NOT_PRIVATE = (
    "Unlisted is not private: anyone who has the address can read the site. GitHub Pages is public even "
    "from a private repository, outside Enterprise Cloud, and a public repository shows plans/ itself. "
    "`publish: private` keeps a client off the web."
)


@dataclass(frozen=True)
class Publication:
    """A built site, stored as a git tree and ready to push."""

    outcome: Outcome
    branch: PagesBranch
    tree: str
    source: Source
    folders_before: set[str]
    notices: list[str]

    @property
    def is_new(self) -> bool:
        return not self.branch.holds(self.tree)

    @property
    def folders(self) -> set[str]:
        return {client.path for client in self.outcome.clients if client.publish != "private"}

    @property
    def withdrawn(self) -> list[str]:
        return sorted(self.folders_before - self.branch.client_folders(self.tree))

    def refuse_if_outdated(self) -> None:
        """Raises PixelplanError if pushing could undo what someone else has done."""
        effects = [f"put clients/{path}/ on the web" for path in sorted(self.folders - self.folders_before)]
        effects += [f"take clients/{path}/ off the web" for path in self.withdrawn]
        branch = self.branch
        lacking = self.is_new and missing_work(
            branch.git, self.source, branch.remote, branch.tip, strict=bool(effects)
        )
        if not lacking:
            return
        raise PixelplanError(
            f"Nothing was published. {lacking}\n"
            f"Publishing now would {', '.join(effects) or 'replace the site with your version'}.\n"
            "Run `git pull`, then publish again. To go on without it, run `pixelplan publish --force`."
        )

    def push(self) -> None:
        self.branch.push(self.tree, self.source)
        self.source.record_as_published(self.branch.git)


@contextmanager
def prepared(
    project: Project, branch: PagesBranch, site_url: str | None, progress: Progress
) -> Iterator[Publication]:
    """Builds the site and stores it as a git tree. An older site/ could hold a client that is now private."""
    site = project.root / SITE
    own_cname = site / CNAME
    domain = own_cname.read_text("utf-8", "replace").strip() if own_cname.is_file() else branch.cname
    expected = f"https://{domain.split()[0]}/" if domain else branch.github_address
    address = site_url or check_agency(project).agency.site_url or expected
    source = Source.of_checkout(branch.git)
    with built(project, Request(site_url=address), progress) as outcome:
        notices = [_NOT_PRIVATE] if any(client.publish == "unlisted" for client in outcome.clients) else []
        if address and expected and _place(address) != _place(expected):
            notices.append(f"site_url is {address}, but this branch is probably served at {expected}.")
        if branch.holds_another_site:
            notices.append(
                f"{branch.name} holds a site that pixelplan did not make. Publishing replaces it, "
                f"and the branch's history keeps it as {branch.tip}."
            )
        # site/ is not in git, so a colleague may have published an allowed file that is not here.
        absent = [name for name in (CNAME, *outcome.also_publish) if not (site / name).exists()]
        kept = [name for name in absent if name.partition("/")[0] != "clients"]  # Never a withdrawn client.
        tree = branch.tree_of(site, public_files(site, outcome.clients, outcome.also_publish), kept)
        notices += [
            f"{name} leaves the web, since it is not in your {SITE}/ or not under `also_publish`. "
            "The branch's history keeps it."
            for name in branch.own_files_lost(tree)
        ]
        yield Publication(outcome, branch, tree, source, branch.client_folders(branch.tip), notices)


def _place(address: str) -> tuple[str, str]:
    parts = urlsplit(address.lower())
    return parts.netloc, parts.path.rstrip("/")
