"""Writes gtm.json, in the shape of Tag Manager's own exports."""

from pixelplan.plan.model import Plan
from pixelplan.render.escape.literals import json_literal
from pixelplan.render.gtm.entries import ALL_PAGES, FOLDER, FOLDER_ID, HOME, Entries, flag, parameter
from pixelplan.render.gtm.google import add_google_entries
from pixelplan.render.gtm.tags import GATE, THIS_PUSH, Tag, tag_html, tags, this_push_script
from pixelplan.render.templates import Templates

_PATH = "accounts/1/containers/1"


def container_file(plan: Plan, templates: Templates) -> bytes:
    entries = Entries()
    html_tags = tags(plan)
    for tag in html_tags:
        _add_html_tag(entries, tag, tag_html(plan, tag, templates))
    if any(tag.pushes for tag in html_tags):
        entries.add_push_number()
        entries.add_script_variable(THIS_PUSH, this_push_script(templates))
    add_google_entries(entries, plan, templates)
    version = {
        "path": f"{_PATH}/versions/0",
        **HOME,
        "containerVersionId": "0",
        "container": {
            "path": _PATH,
            **HOME,
            "name": FOLDER,
            "publicId": "GTM-0000000",
            "usageContext": ["WEB"],
        },
        **{kind: found for kind, found in entries.by_kind.items() if found},
        "folder": [{**HOME, "folderId": FOLDER_ID, "name": FOLDER}],
    }
    export = {"exportFormatVersion": 2, "exportTime": "2000-01-01 00:00:00", "containerVersion": version}
    return (json_literal(export, indent=2) + "\n").encode()


def _add_html_tag(entries: Entries, tag: Tag, html: str) -> None:
    firing = [
        entries.add_trigger(f"{tag.name} {number}" if len(tag.pushes) > 1 else tag.name, push)
        for number, push in enumerate(tag.pushes, start=1)
    ]
    entries.add_tag(
        tag.name,
        "html",
        [parameter("html", html), flag("supportDocumentWrite", on=False)],
        firing or [ALL_PAGES],
        once_per_page=not tag.pushes,
        # A tag that Tag Manager holds back is not fired when consent arrives. The wrapper does the checking.
        consent="NOT_NEEDED",
        setup=None if tag.role == "gate" else GATE,
    )
