"""Notices about a project's own templates and settings that change nothing."""

from collections.abc import Iterator
from pathlib import Path

from pixelplan import resources
from pixelplan.builder.mkdocs.settings import Settings
from pixelplan.diagnostics.suggest import closest


def idle_notices(root: Path, settings: Settings, site_url: str | None) -> list[str]:
    notices = list(_misnamed_templates(root))
    if settings.site_url and settings.site_url.rstrip("/") != (site_url or "").rstrip("/"):
        notices.append("mkdocs.yml: site_url has no effect here. Set it in plans/_agency.yaml.")
    return notices


def _misnamed_templates(root: Path) -> Iterator[str]:
    """A project may also keep translations there, and parts that its own templates include."""
    if len(resources.search_path(root, "templates")) == 1:
        return
    ours = sorted(resources.files_in(resources.built_in("templates")))
    own = resources.files_in(root / "templates")
    own_text = b"".join(file.read_bytes() for file in own.values())
    for name in sorted(own):
        if name in ours or name.endswith(".po") or name.encode() in own_text:
            continue
        moved = [other for other in ours if Path(other).name == Path(name).name]
        if meant := closest(name, moved, cutoff=0) or closest(name, ours, cutoff=0.9):
            yield f"templates/{name} replaces no built-in template. Did you mean templates/{meant}?"
