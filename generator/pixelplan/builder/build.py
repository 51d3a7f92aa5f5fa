"""From a project's plans to site/, private/ and build/clients/."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pixelplan.builder.digest import digest
from pixelplan.builder.incremental.checksum import reseal
from pixelplan.builder.incremental.input_digests import shared_fingerprint
from pixelplan.builder.incremental.stale import Survey, Surveyor
from pixelplan.builder.incremental.state import RootRecord, State, load_state, save_state
from pixelplan.builder.mkdocs.settings import load_settings
from pixelplan.builder.outcome import FRONT, Outcome, Progress, size_notices, warning_notices
from pixelplan.builder.output.install import install_root, refuse_foreign, remove_others, uninterrupted
from pixelplan.builder.output.paths import PRIVATE, SITE, SOURCES, client_url, site_path, source_path
from pixelplan.builder.output.public_files import withheld_notices
from pixelplan.builder.output.staging import Staging
from pixelplan.builder.site_jobs import SiteJobs, StagedSite
from pixelplan.builder.unused_overrides import idle_notices
from pixelplan.builder.workers import Job, default_workers, run_jobs
from pixelplan.check.project import check_agency
from pixelplan.plan.project import Project
from pixelplan.render.sites.summary import ClientSummary


@dataclass(frozen=True)
class Request:
    clients: Sequence[str] = ()
    """Empty for all."""
    with_sites: bool = True
    """False stops at the Markdown."""
    site_url: str | None = None
    """Wins over the agency's."""
    workers: int | None = None


def build(project: Project, request: Request, watcher: Progress) -> Outcome:
    with built(project, request, watcher) as outcome:
        return outcome


@contextmanager
def built(project: Project, request: Request, watcher: Progress) -> Iterator[Outcome]:
    """Builds, and keeps other builds away from the output until the block ends."""
    workshop = Staging(project.root)
    with workshop.locked(watcher.waiting):
        yield _Build(project, request, workshop).run(watcher)


class _Build:
    def __init__(self, project: Project, request: Request, workshop: Staging) -> None:
        self.root, self.request, self.workshop = project.root, request, workshop
        only = [project.plan_file(client) for client in request.clients]
        checked = check_agency(project)
        self.agency = checked.agency.model_copy(
            update={"site_url": request.site_url or checked.agency.site_url}
        )
        self.settings = load_settings(self.root)
        self.shared = shared_fingerprint(project, self.agency, self.settings)
        self.before = load_state(workshop.state_file)
        surveyor = Surveyor(project, checked, self.shared, request.with_sites)
        self.survey: Survey = surveyor.survey(self.before, only)
        self.after = State(clients=self.survey.records, roots=dict(self.before.roots))
        self.clients = [record.summary for record in self.survey.records.values()]
        self.root_fingerprints: dict[str, str] = {}

    def run(self, watcher: Progress) -> Outcome:
        watcher.checked(self.survey.warnings)
        jobs = (self._root_jobs() if self.request.with_sites else {}) | self._client_jobs()
        # The front site stays first: one worker compiles the theme while another compiles the pages.
        if PRIVATE in jobs:
            jobs[PRIVATE] = jobs.pop(PRIVATE)
        maker = SiteJobs(self.root, self.agency, self.settings, self.request.with_sites)
        made: dict[str, StagedSite] = {}
        watcher.advanced(0, len(jobs))
        for name, result in run_jobs(maker, jobs, self.request.workers or default_workers()):
            made[name] = result
            watcher.advanced(len(made), len(jobs))
        with uninterrupted():
            notices = self._install(made)
            self._record(made)
        return self._outcome([*notices, *self.workshop.clear_out()])

    def _client_jobs(self) -> dict[str, Job]:
        jobs: dict[str, Job] = {}
        for name, (plan, approval) in self.survey.due.items():
            url = client_url(self.agency.site_url, self.survey.records[name].summary)
            jobs[name] = partial(SiteJobs.client, plan=plan, approval=approval, url=url)
        return jobs

    def _root_jobs(self) -> dict[str, Job]:
        listed = [client for client in self.clients if client.publish == "listed"]
        jobs: dict[str, Job] = {}
        if self._is_due(SITE, listed):
            intact = self.after.roots.get(SITE)
            jobs[SITE] = partial(
                SiteJobs.front, listed=listed, unless=intact.source_digest if intact else None
            )
        if self._is_due(PRIVATE, self.clients):
            jobs[PRIVATE] = partial(SiteJobs.overview, clients=self.clients)
        return jobs

    def _is_due(self, root: str, clients: Sequence[ClientSummary]) -> bool:
        """Carries the root's record over if its files are intact."""
        fingerprint = digest([self.shared, *(client.model_dump_json() for client in clients)])
        self.root_fingerprints[root] = fingerprint
        if (old := self.after.roots.pop(root, None)) is None:
            refuse_foreign(self.root / root)
        elif seal := reseal(self.root / root, old.seal, shared=True):
            self.after.roots[root] = old.model_copy(update={"seal": seal, "fingerprint": fingerprint})
            return old.fingerprint != fingerprint
        return True

    def _install(self, made: dict[str, StagedSite]) -> list[str]:
        """Returns notices."""
        sites: dict[str, dict[str, Path]] = {SITE: {}, PRIVATE: {}}
        for name in self.survey.due:
            client, result = self.survey.records[name].summary, made[name]
            if result.source:
                self.workshop.replace(self.root / source_path(client), result.source.folder)
            if result.site:
                sites[site_path(client).partition("/")[0]][client.path] = result.site.folder
        parents = [SOURCES]
        for name in (SITE, PRIVATE) if self.request.with_sites else ():
            own = made.get(name, StagedSite()).site
            install_root(self.workshop, self.root / name, own.folder if own else None, sites[name])
            parents.append(f"{name}/clients")
        wanted, known = self._folders(self.after), self._folders(self.before)
        return [
            notice
            for parent in parents
            for notice in remove_others(self.workshop, self.root / parent, wanted, known)
        ]

    def _folders(self, state: State) -> set[Path]:
        records = state.clients.values()
        return {self.root / place(record.summary) for record in records for place in (source_path, site_path)}

    def _record(self, made: dict[str, StagedSite]) -> None:
        for name, result in made.items():
            site = result.site
            if record := self.after.clients.get(name):
                record.source = result.source.seal if result.source else None
                if site:
                    record.site, record.size, record.warnings = site.seal, site.size, site.warnings
            elif site:
                self.after.roots[name] = RootRecord(
                    fingerprint=self.root_fingerprints[name],
                    seal=site.seal,
                    source_digest=result.source_digest,
                    size=site.size,
                    warnings=site.warnings,
                )
        if self.after != self.before:
            save_state(self.workshop.state_file, self.after)

    def _outcome(self, notices: list[str]) -> Outcome:
        notices += idle_notices(self.root, self.settings, self.agency.site_url)
        size = 0
        if self.request.with_sites:
            records, front = self.after.clients.values(), self.after.roots[SITE]
            size = front.size + sum(record.size for record in records if record.summary.publish != "private")
            of_clients = {record.summary.slug: record.warnings for record in records}
            notices += warning_notices({FRONT: front.warnings, **of_clients})
            notices += withheld_notices(self.root / SITE, self.clients, self.agency.also_publish)
        return Outcome(
            clients=self.clients,
            rebuilt=[self.survey.records[name].summary.slug for name in self.survey.due],
            passed_over=self.survey.passed_over,
            notices=[*notices, *size_notices(size)],
            size=size,
            site_url=self.agency.site_url,
            also_publish=self.agency.also_publish,
            warnings=self.survey.warnings,
        )
