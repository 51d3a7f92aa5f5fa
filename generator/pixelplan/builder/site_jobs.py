"""Makes one site in the stage. This is the work that runs in parallel."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pixelplan.approvals.status import ApprovalStatus
from pixelplan.builder.cache_file import remembered_in
from pixelplan.builder.compiled import compiled_templates
from pixelplan.builder.digest import digest, digest_of_files
from pixelplan.builder.incremental.checksum import Seal, seal
from pixelplan.builder.incremental.input_digests import program_fingerprint
from pixelplan.builder.mkdocs.settings import Settings
from pixelplan.builder.mkdocs.source_folder import source_folder
from pixelplan.builder.outcome import FRONT
from pixelplan.builder.output.manifest import mark, walk, write_files
from pixelplan.builder.output.staging import Staging
from pixelplan.plan.model import Agency, Plan
from pixelplan.render.site_source import SiteSource
from pixelplan.render.sites.client import render_client
from pixelplan.render.sites.front import render_front
from pixelplan.render.sites.overview import render_overview
from pixelplan.render.sites.summary import ClientSummary
from pixelplan.render.templates import Templates


@dataclass(frozen=True)
class Staged:
    folder: Path
    seal: Seal
    size: int
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class StagedSite:
    source: Staged | None = None
    site: Staged | None = None
    source_digest: str | None = None


@dataclass(frozen=True)
class SiteJobs:
    root: Path
    agency: Agency
    settings: Settings
    with_sites: bool
    _kits: dict[str, Templates] = field(default_factory=dict)

    def client(self, plan: Plan, approval: ApprovalStatus, url: str | None) -> StagedSite:
        source = render_client(plan, self.agency, approval, self._kit(plan.language))
        folder = self._write(source_folder(source, self.settings, url))
        site = self._build(folder, source, plan.slug, plan.path) if self.with_sites else None
        shutil.rmtree(folder / "hooks" / "__pycache__", ignore_errors=True)
        return StagedSite(_staged(folder), site)

    def front(self, listed: Sequence[ClientSummary], unless: str | None) -> StagedSite:
        """Makes no site if its source is the one named by `unless`, as after most edits of a plan."""
        source = render_front(self.agency, listed, self._kit("en"))
        url = self.agency.site_url and f"{self.agency.site_url.rstrip('/')}/"
        files = source_folder(source, self.settings, url)
        if (source_digest := digest([program_fingerprint(), digest_of_files(files)])) == unless:
            return StagedSite()
        return StagedSite(site=self._build(self._write(files), source, FRONT), source_digest=source_digest)

    def overview(self, clients: Sequence[ClientSummary]) -> StagedSite:
        return StagedSite(site=_staged(self._write(render_overview(self.agency, clients, self._kit("en")))))

    def _kit(self, language: str) -> Templates:
        if language not in self._kits:
            cache = Staging(self.root).cache
            self._kits[language] = Templates(
                self.root, language, compiled_templates(cache), partial(remembered_in, cache)
            )
        return self._kits[language]

    def _write(self, files: dict[str, bytes]) -> Path:
        folder = Staging(self.root).new_folder()
        write_files(folder, files)
        return folder

    def _build(self, folder: Path, source: SiteSource, name: str, made_for: str | None = None) -> Staged:
        from pixelplan.builder.mkdocs.run import run_mkdocs

        workshop = Staging(self.root)
        site = workshop.new_folder()
        warnings = run_mkdocs(folder, site, name=name, indexable=source.indexable, cache=workshop.cache)
        return _staged(site, tuple(warnings), made_for)


def _staged(folder: Path, warnings: tuple[str, ...] = (), made_for: str | None = None) -> Staged:
    mark(folder, made_for)
    return Staged(folder, seal(folder), sum(entry.stat().st_size for _name, entry in walk(folder)), warnings)
