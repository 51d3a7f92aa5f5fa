"""Keeps a screenshot of the page of each error, in private/audit/."""

from dataclasses import replace
from pathlib import Path

from pixelplan.audit.rules.rule import SiteFault
from pixelplan.audit.seen import Visits
from pixelplan.audit.verdict import Audit
from pixelplan.builder.output.paths import AUDIT, PRIVATE
from pixelplan.plan.project import Project
from pixelplan.plan.slug import slugify


def keep_screenshots(project: Project, audit: Audit) -> Audit:
    """Replaces the client's earlier screenshots, and gives the audit with each error's file."""
    folder = project.root / PRIVATE / AUDIT / audit.hits.plan.slug
    for earlier in folder.glob("*.png"):
        earlier.unlink()
    files: dict[tuple[str, bytes], Path] = {}
    faults = []
    for fault in audit.faults:
        if fault.severity == "error" and (image := _image_for(fault, audit.visits)):
            name = f"{fault.visitor}-{slugify(fault.page or 'site')[:60]}.png"
            file = files.setdefault((name, image), folder / f"{len(files) + 1}-{name}")
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(image)
            fault = replace(fault, screenshot=project.name_of(file))
        faults.append(fault)
    return replace(audit, faults=tuple(faults))


def _image_for(fault: SiteFault, visits: Visits) -> bytes | None:
    """Prefers the end of the action's steps, then the fault's page as its visitor saw it."""
    images = [
        attempt.screenshot for attempt in visits.accepting.attempts if attempt.event.key in fault.actions
    ]
    pages = [
        page for seen in sorted(visits, key=lambda seen: seen.stance != fault.visitor) for page in seen.pages
    ]
    images += (page.screenshot for page in pages if fault.page in (None, page.name, page.name_asked_for))
    images += (page.screenshot for page in pages)
    return next(filter(None, images), None)
