"""Finds the clients that have recorded checks. The agency's overview alone depends on those."""

from collections.abc import Mapping

from pixelplan.builder.digest import content_of, digest
from pixelplan.builder.incremental.state import ClientRecord
from pixelplan.plan.project import Project


def check_digests(project: Project, records: Mapping[str, ClientRecord]) -> dict[str, str]:
    """Digests each client's checks with the plan that they are judged by, by the name of the plan's file."""
    if not project.checks_folder.is_dir():
        return {}
    files = {name: project.checks_file(record.summary.slug) for name, record in records.items()}
    return {
        name: digest([records[name].inputs_digest, content_of(file)])
        for name, file in files.items()
        if file.exists()
    }
