"""Builds site/, private/ and build/clients/ from a project's plans."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pixelplan.builder.incremental.cache_folder import opened_cache
from pixelplan.builder.incremental.changed_plans import Checked, check_changed_plans
from pixelplan.builder.incremental.inputs import Inputs, read_inputs
from pixelplan.builder.incremental.stale import Stale, find_stale, stale_clients
from pixelplan.builder.incremental.state import RootRecord, State, load_state, save_state
from pixelplan.builder.outcome import FRONT, Outcome, Progress, size_notices, warning_notices
from pixelplan.builder.output.install import install_root, remove_others, uninterrupted
from pixelplan.builder.output.paths import PRIVATE, SITE, SOURCES, client_url, root_of, site_path, source_path
from pixelplan.builder.output.public_files import withheld_notices
from pixelplan.builder.output.staging import Staging
from pixelplan.builder.site_jobs import SiteJobs, StagedSite
from pixelplan.builder.unused_overrides import unused_override_notices
from pixelplan.builder.workers import Job, default_workers, run_jobs
from pixelplan.plan.project import Project


@dataclass(frozen=True)
class Request:
    clients: Sequence[str] = ()
    """The clients to build. Empty for all."""
    with_sites: bool = True
    """Whether to run MkDocs. False stops at the Markdown."""
    site_url: str | None = None
    """The public address, in place of the agency's."""
    workers: int | None = None
    trusts_output: bool = False
    """Whether to assume that nobody has edited the clients' built files. Looking at each takes long."""


def build(project: Project, request: Request, progress: Progress) -> Outcome:
    """Brings the output up to date. Raises InvalidPlansError, and changes nothing, if a plan has errors."""
    with built(project, request, progress) as outcome:
        return outcome


@contextmanager
def built(project: Project, request: Request, progress: Progress) -> Iterator[Outcome]:
    """Builds, and keeps other builds away from the output until the block ends."""
    staging = Staging(project.root)
    with staging.locked(progress.waiting):
        named = [project.plan_file(client) for client in request.clients]
        inputs = read_inputs(project, request.site_url)
        last = load_state(staging.state_file)

        checked = check_changed_plans(
            inputs, last, named, with_sites=request.with_sites, trusts_output=request.trusts_output
        )
        progress.checked(checked.warnings)
        stale = find_stale(inputs, checked, last, with_sites=request.with_sites)
        made = _make(staging, inputs, stale, request, progress)
        with uninterrupted():
            notices = _install(staging, stale, made, last, with_sites=request.with_sites)
            state = _record(staging, stale, made, last)

        notices += staging.delete_replaced()
        yield _outcome(inputs, checked, stale, state, notices, with_sites=request.with_sites)


@contextmanager
def built_aside(project: Project, client: str, progress: Progress) -> Iterator[tuple[Path, Outcome]]:
    """Checks the project, and makes one client's site in a folder that lasts until the block ends."""
    staging = Staging(project.root)
    with staging.locked(progress.waiting):
        name = project.plan_file(client).name
        inputs = read_inputs(project, None)
        checked = check_changed_plans(inputs, State(), (), with_sites=True)
        progress.checked(checked.warnings)
        wanted = stale_clients(inputs, checked)[name]
        stale = Stale({name: wanted}, {}, State(clients={name: wanted.record}))
        site = _make(staging, inputs, stale, Request(), progress)[name].site
        assert site
        notices = warning_notices({wanted.plan.slug: site.warnings})
        yield site.folder, _outcome(inputs, checked, stale, stale.state, notices, with_sites=False)


def _make(
    staging: Staging, inputs: Inputs, stale: Stale, request: Request, progress: Progress
) -> dict[str, StagedSite]:
    """Makes each stale site in the staging folder. The results have the names that `stale` uses."""
    jobs = _jobs(stale, inputs.agency.site_url)
    made: dict[str, StagedSite] = {}
    progress.advanced(0, len(jobs))
    with opened_cache(staging.cache, inputs.settings.inputs_digest) as cache:
        site_jobs = SiteJobs(
            staging, cache, inputs.agency, inputs.settings, request.with_sites, inputs.shared_digest
        )
        for name, result in run_jobs(site_jobs, jobs, request.workers or default_workers()):
            made[name] = result
            progress.advanced(len(made), len(jobs))
        made.update(run_jobs(site_jobs, _jobs_after_clients(stale, made), workers=1))
    return made


def _jobs(stale: Stale, site_url: str | None) -> dict[str, Job]:
    jobs: dict[str, Job] = {}
    # The front site goes first: one worker compiles the theme while another compiles the clients' pages.
    if front := stale.roots.get(SITE):
        jobs[SITE] = partial(SiteJobs.front, listed=front.clients, unless=front.source_digest)
    for name, client in stale.clients.items():
        url = client_url(site_url, client.record.summary)
        jobs[name] = partial(SiteJobs.client, plan=client.plan, approval=client.approval, url=url)
    if (overview := stale.roots.get(PRIVATE)) and not overview.with_checks:
        jobs[PRIVATE] = partial(SiteJobs.overview, clients=overview.clients)
    return jobs


def _jobs_after_clients(stale: Stale, made: Mapping[str, StagedSite]) -> dict[str, Job]:
    """Gives the overview's job if it shows recorded checks, which need the fingerprints of the new code."""
    overview = stale.roots.get(PRIVATE)
    if overview is None or not overview.with_checks:
        return {}
    known = (made.get(name) or stale.state.clients[name] for name in overview.with_checks)
    with_checks = [client.planned for client in known if client.planned]
    return {PRIVATE: partial(SiteJobs.overview, clients=overview.clients, with_checks=with_checks)}


def _install(
    staging: Staging, stale: Stale, made: Mapping[str, StagedSite], last: State, *, with_sites: bool
) -> list[str]:
    """Swaps the new folders into the output, then takes out those of former clients. Returns notices."""
    project_root = staging.project.root
    sites: dict[str, dict[str, Path]] = {SITE: {}, PRIVATE: {}}
    for name, client in stale.clients.items():
        summary, result = client.record.summary, made[name]
        if result.source:
            staging.replace(project_root / source_path(summary), result.source.folder)
        if result.site:
            sites[root_of(summary)][summary.path] = result.site.folder
    roots = (SITE, PRIVATE) if with_sites else ()
    for name in roots:
        own = made.get(name, StagedSite()).site
        install_root(staging, project_root / name, own.folder if own else None, sites[name])

    wanted, known = _client_folders(project_root, stale.state), _client_folders(project_root, last)
    notices = []
    for parent in (SOURCES, *(f"{name}/clients" for name in roots)):
        notices += remove_others(staging, project_root / parent, wanted, known)
    return notices


def _client_folders(project_root: Path, state: State) -> set[Path]:
    clients = [record.summary for record in state.clients.values()]
    return {project_root / place(client) for client in clients for place in (source_path, site_path)}


def _record(staging: Staging, stale: Stale, made: Mapping[str, StagedSite], last: State) -> State:
    """Saves what the output now holds, for the next build."""
    clients, roots = dict(stale.state.clients), dict(stale.state.roots)
    for name, client in stale.clients.items():
        record = clients[name] = client.record.model_copy(update={"planned": made[name].planned})
        if source := made[name].source:
            record.source = source.checksum
        if site := made[name].site:
            record.site, record.size, record.warnings = site.checksum, site.size, site.warnings
    for name, root in stale.roots.items():
        if site := made[name].site:
            roots[name] = RootRecord(
                inputs_digest=root.inputs_digest,
                checksum=site.checksum,
                source_digest=made[name].source_digest,
                size=site.size,
                warnings=site.warnings,
            )
        else:  # Its source came out the same, so its pages stayed.
            roots[name] = roots[name].model_copy(update={"inputs_digest": root.inputs_digest})
    state = State(clients=clients, roots=roots)
    if state != last:
        save_state(staging.state_file, state)
    return state


def _outcome(
    inputs: Inputs, checked: Checked, stale: Stale, state: State, notices: list[str], *, with_sites: bool
) -> Outcome:
    project_root, agency, records = inputs.project.root, inputs.agency, state.clients.values()
    clients = [record.summary for record in records]
    notices = [*notices, *unused_override_notices(project_root, inputs.settings, agency.site_url)]
    size = 0
    if with_sites:
        front = state.roots[SITE]
        size = front.size + sum(record.size for record in records if root_of(record.summary) == SITE)
        of_clients = {record.summary.slug: record.warnings for record in records}
        notices += warning_notices({FRONT: front.warnings, **of_clients})
        notices += state.roots[PRIVATE].warnings
        notices += withheld_notices(project_root / SITE, clients, agency.also_publish)
        notices += size_notices(size)
    return Outcome(
        clients=clients,
        rebuilt=[client.record.summary.slug for client in stale.clients.values()],
        passed_over=checked.passed_over,
        notices=notices,
        size=size,
        site_url=agency.site_url,
        also_publish=agency.also_publish,
        warnings=checked.warnings,
    )
