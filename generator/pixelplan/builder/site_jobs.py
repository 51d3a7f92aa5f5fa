"""Makes one site in the staging folder. This is the work that runs in parallel."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from pixelplan.approvals.status import ApprovalStatus
from pixelplan.builder.cache_file import remembered_in
from pixelplan.builder.digest import digest, digest_of_files
from pixelplan.builder.incremental.cache_folder import CompiledTemplates
from pixelplan.builder.incremental.checksum import Checksum, checksum_of
from pixelplan.builder.incremental.input_digests import program_digest
from pixelplan.builder.mkdocs.settings import Settings
from pixelplan.builder.mkdocs.source_folder import source_folder
from pixelplan.builder.outcome import FRONT
from pixelplan.builder.output.manifest import walk, write_files, write_manifest
from pixelplan.builder.output.staging import Staging
from pixelplan.plan.model import Agency, Plan
from pixelplan.render.browser.scripts import fingerprint
from pixelplan.render.site_source import SiteSource
from pixelplan.render.sites.client import render_client
from pixelplan.render.sites.front import render_front
from pixelplan.render.sites.overview import render_overview
from pixelplan.render.sites.summary import ClientSummary
from pixelplan.render.templates import Templates
from pixelplan.results.planned import Planned


@dataclass(frozen=True)
class StagedFolder:
    folder: Path
    checksum: Checksum
    size: int
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class StagedSite:
    """What one job made: the folder that MkDocs reads, the built site, both or neither."""

    source: StagedFolder | None = None
    site: StagedFolder | None = None
    source_digest: str | None = None
    planned: Planned | None = None


@dataclass(frozen=True)
class SiteJobs:
    """The three kinds of job, with what they share. Each worker has a copy."""

    staging: Staging
    cache: Path
    agency: Agency
    settings: Settings
    with_sites: bool
    shared_digest: str

    @property
    def root(self) -> Path:
        return self.staging.project.root

    def client(self, plan: Plan, approval: ApprovalStatus, url: str | None) -> StagedSite:
        """Makes one client's source folder and, unless the build stops at the Markdown, its site."""
        templates = self._templates(plan.language)
        source = render_client(plan, self.agency, approval, templates)
        # The fingerprint is free, since the pages have just asked for it.
        planned = Planned.of(plan, fingerprint(plan, templates))
        folder = self._write(source_folder(source, self.settings, url))
        site = self._build(folder, source, plan.slug, plan.path) if self.with_sites else None
        shutil.rmtree(folder / "hooks" / "__pycache__", ignore_errors=True)
        return StagedSite(_staged(folder), site, planned=planned)

    def front(self, listed: Sequence[ClientSummary], unless: str | None) -> StagedSite:
        """Makes the front site, unless its source has the digest `unless`, as after most edits of a plan."""
        source = render_front(self.agency, listed, self._templates("en"))
        url = self.agency.site_url and f"{self.agency.site_url.rstrip('/')}/"
        files = source_folder(source, self.settings, url)
        if (source_digest := digest([program_digest(), digest_of_files(files)])) == unless:
            return StagedSite()
        return StagedSite(site=self._build(self._write(files), source, FRONT), source_digest=source_digest)

    def overview(self, clients: Sequence[ClientSummary], with_checks: Sequence[Planned] = ()) -> StagedSite:
        """Makes the agency's own page about all clients. Checks that cannot be read give only a warning."""
        checks, warnings = {}, []
        if with_checks:
            from pixelplan.results.standing import standing_of  # Slow to import, and often not needed.
            from pixelplan.results.wording import in_words

            for planned in with_checks:
                standing = standing_of(self.staging.project, planned)
                checks[planned.slug] = in_words(standing)
                warnings += [f"{one.file}:{one.line}: {one.message} {one.fix}" for one in standing.errors]
        files = render_overview(self.agency, clients, self._templates("en"), checks)
        return StagedSite(site=_staged(self._write(files), tuple(warnings)))

    def _templates(self, language: str) -> Templates:
        by_language = _kept_templates(self.root, self.shared_digest)
        if language not in by_language:
            by_language[language] = Templates(
                self.root, language, CompiledTemplates(self.cache), partial(remembered_in, self.cache)
            )
        return by_language[language]

    def _write(self, files: dict[str, bytes]) -> Path:
        folder = self.staging.new_folder()
        write_files(folder, files)
        return folder

    def _build(
        self, folder: Path, source: SiteSource, name: str, made_for: str | None = None
    ) -> StagedFolder:
        from pixelplan.builder.mkdocs.run import run_mkdocs  # Slow to import, and often not needed.

        site, compiled = self.staging.new_folder(), _kept_theme(self.cache, self.shared_digest)
        warnings = run_mkdocs(
            folder, site, name=name, indexable=source.indexable, cache=self.cache, compiled=compiled
        )
        return _staged(site, tuple(warnings), made_for)


@lru_cache(maxsize=1)
def _kept_templates(_root: Path, _shared_digest: str) -> dict[str, Templates]:
    """Holds the templates by language. `serve` reuses them until one of their sources changes."""
    return {}


@lru_cache(maxsize=1)
def _kept_theme(cache: Path, _shared_digest: str) -> CompiledTemplates:
    return CompiledTemplates(cache)


def _staged(folder: Path, warnings: tuple[str, ...] = (), made_for: str | None = None) -> StagedFolder:
    """Gives a finished folder its manifest, and measures it."""
    write_manifest(folder, made_for)
    return StagedFolder(
        folder, checksum_of(folder), sum(entry.stat().st_size for _name, entry in walk(folder)), warnings
    )
