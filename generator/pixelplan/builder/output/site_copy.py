"""Copies what is published of site/ to the folder that MkDocs was told to build into."""

import shutil
from pathlib import Path

from pixelplan.builder.outcome import Outcome
from pixelplan.builder.output.install import refuse_foreign, remove_others
from pixelplan.builder.output.manifest import add_to_manifest, delete_built, is_renamed_copy, manifest_files
from pixelplan.builder.output.paths import PRIVATE, SITE, SOURCES
from pixelplan.builder.output.public_files import allowed_files, public_files
from pixelplan.builder.output.staging import Staging
from pixelplan.errors import PixelplanError


def copy_site(project_root: Path, outcome: Outcome, target: Path) -> list[str]:
    """Copies the published files over an earlier copy, and keeps others' files. Returns notices."""
    site, target = (project_root / SITE).resolve(), target.resolve()
    if target == site:
        return []
    if any(target.is_relative_to((project_root / name).resolve()) for name in (SITE, PRIVATE, SOURCES)):
        raise PixelplanError(
            f"The site cannot be copied to {target}, which is part of the output. Choose another folder."
        )
    refuse_foreign(target)
    for folder in [*target.glob("clients/*"), target]:
        if manifest_files(folder) is not None and not is_renamed_copy(folder):
            delete_built(folder)
    notices = remove_others(Staging(project_root), target / "clients", wanted=(), known=())
    for name in public_files(site, outcome.clients, outcome.also_publish):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(site / name, target / name)
    # So that the next copy takes out an allowed file that has been withdrawn.
    add_to_manifest(target, allowed_files(site, outcome.also_publish))
    return notices
