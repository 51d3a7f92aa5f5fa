"""Copies what is published of site/ to the folder that MkDocs was told to build into."""

import shutil
from collections.abc import Collection
from pathlib import Path

from pixelplan.errors import PixelplanError
from pixelplan.publish.install import refuse_foreign, remove_others
from pixelplan.publish.layout import PRIVATE, SITE, SOURCES
from pixelplan.publish.marker import delete_marked, marked_files
from pixelplan.publish.workshop import Workshop


def copy_site(project_root: Path, files: Collection[str], target: Path) -> list[str]:
    """Replaces an earlier copy, and keeps whatever else is there. Returns notices."""
    site, target = (project_root / SITE).resolve(), target.resolve()
    if target == site:
        return []
    if any(target.is_relative_to((project_root / name).resolve()) for name in (SITE, PRIVATE, SOURCES)):
        raise PixelplanError(
            f"The site cannot be copied to {target}, which is part of the output. Choose another folder."
        )
    refuse_foreign(target)
    clients = {target.joinpath(*name.split("/")[:2]) for name in files if name.startswith("clients/")}
    notices = remove_others(Workshop(project_root), target / "clients", clients, known=())
    for folder in [*clients, target]:
        if marked_files(folder) is not None:
            delete_marked(folder)
    for name in files:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(site / name, target / name)
    return notices
