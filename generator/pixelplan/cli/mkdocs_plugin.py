"""Lets `mkdocs build` and `mkdocs gh-deploy` at a project's root make the whole site."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mkdocs.commands import gh_deploy
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files

from pixelplan.builder.build import Request, built
from pixelplan.builder.outcome import Outcome, Progress
from pixelplan.builder.output.paths import SITE
from pixelplan.builder.output.site_copy import copy_site
from pixelplan.check.project_version import open_project, upgrade_hint
from pixelplan.deploy.branch import PagesBranch
from pixelplan.deploy.publication import Publication, prepared
from pixelplan.diagnostics.finding import Finding, InvalidPlansError
from pixelplan.errors import PixelplanError
from pixelplan.plan.project import Project

log = get_plugin_logger("pixelplan")


class _Log(Progress):
    def waiting(self) -> None:
        log.info("Waiting for another build of this project to finish.")

    def checked(self, warnings: Sequence[Finding]) -> None:
        for warning in warnings:
            log.warning(str(InvalidPlansError([warning])))


class WholeSite(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Builds the project in MkDocs' place.

    MkDocs empties its output folder before it builds, so its own run gets a scratch one.
    """

    _command = "build"

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._command = command

    def on_config(self, config: MkDocsConfig) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="pixelplan-")
        scratch = Path(self._scratch.name)
        try:
            project = open_project(Path(config.config_file_path).parent)
            if self._command == "gh-deploy":
                self._result = scratch / "deploy"
                self._build_for_branch(project, config)
            else:
                self._result = Path(config.site_dir)
                self._build(project)
        except (PixelplanError, OSError) as error:
            raise PluginError(str(error)) from error
        config.site_dir, config.nav, config.extra_templates = str(scratch / "unused"), None, []
        config.theme.static_templates.clear()

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return Files([])

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        config.site_dir = str(self._result)

    def _build(self, project: Project) -> None:
        with built(project, Request(), _Log()) as outcome:
            for notice in copy_site(project.root, outcome, self._result):
                log.warning(notice)
        _report(project, outcome)

    def _build_for_branch(self, project: Project, config: MkDocsConfig) -> None:
        """Prepares the branch's files as `pixelplan publish` would, and leaves the push to MkDocs."""
        branch = PagesBranch.fetch(project.root, config.remote_name, config.remote_branch)
        with prepared(project, branch, None, _Log()) as publication:
            publication.refuse_if_outdated()
            branch.write_out(publication.tree, self._result)
        _name_source_in_next_push(publication)
        _report(project, publication.outcome)
        for notice in publication.notices:
            log.info(notice)


def _name_source_in_next_push(publication: Publication) -> None:
    """Adds the source commit to the message of MkDocs' push. MkDocs has no event for it, hence the patch."""
    push = gh_deploy.gh_deploy

    def push_with_source(config: MkDocsConfig, message: str | None = None, **options: Any) -> None:
        push(config, f"{message or gh_deploy.default_message}\n\n{publication.source.trailer}", **options)
        publication.source.record_as_published(publication.branch.git)

    gh_deploy.gh_deploy = push_with_source  # type: ignore[assignment]


def _report(project: Project, outcome: Outcome) -> None:
    for notice in outcome.notices:
        log.warning(notice)
    counts = f"Clients: {len(outcome.clients)}, rebuilt: {len(outcome.rebuilt)}."
    log.info(f"The site is in {project.root / SITE}. {counts}")
    if hint := upgrade_hint(project):
        log.info(hint)  # A warning would fail `mkdocs build --strict`.
