"""Reads the agency's settings and a client's plan as far as they can be read."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from pixelplan.plan.addresses import host_matches, readable_host
from pixelplan.plan.model import Agency, Consent, Plan
from pixelplan.plan.project import Project, slug_of
from pixelplan.reader.format_rules import BAD_VALUE, UNREADABLE_FILE
from pixelplan.reader.keys.agency import AGENCY
from pixelplan.reader.keys.inside_text import report_keys_in_text
from pixelplan.reader.keys.plans import PLAN
from pixelplan.reader.keys.record import Fields
from pixelplan.reader.keys.web import ADDRESS_PART_IGNORED, has_hash_routes
from pixelplan.reader.nodes import Entries, Node, Source, Unreadable
from pixelplan.reader.report import Report, StopReadingError
from pixelplan.reader.yaml.document import read_document

_MANUAL_CONSENT = Consent(platform="manual")


@dataclass(frozen=True)
class Defaults:
    """Holds what clients inherit from the agency. It is read once, so a slip in it is reported once."""

    fields: Fields = field(default_factory=Fields)
    node: Entries | None = None
    unknown_in_events: frozenset[tuple[str | None, str]] = frozenset()


@dataclass(frozen=True)
class Draft:
    """Holds a plan as far as it could be read, with its tree and its report.

    The keys in `report.unknown` have fallback values. Only rules may see a plan that has any.
    """

    plan: Plan
    root: Entries
    """The tree, with the inherited keys, which keep their places in the agency's file."""
    report: Report


def read_agency(project: Project, report: Report) -> tuple[Agency, Defaults]:
    """Reads the agency's settings, and the defaults that its clients inherit. The file is optional."""
    file = project.agency_file
    unreadable = Defaults(Fields(unknown=set(PLAN.keys)))
    if not file.exists() and not file.is_symlink():
        return Agency(), Defaults()
    try:
        root = read_document(file, project.name_of(file), report)
        if root is None:
            return Agency(), Defaults()
        root = _as_entries(root, report)
        fields = AGENCY.read(root, report)
        report_keys_in_text(root, report)
    except StopReadingError:
        return Agency(), unreadable
    agency = AGENCY.fill(Agency(), fields)
    node = root.entries["defaults"][1] if "defaults" in fields.values else None
    if not isinstance(node, Entries):
        return agency, unreadable if "defaults" in fields.unknown | report.hidden else Defaults()
    unknown = {key for event, key in report.unknown if event is None}
    in_events = frozenset((event, key) for event, key in report.unknown if event is not None)
    return agency, Defaults(Fields(dict(agency.defaults), unknown), node, in_events)


def read_plan(project: Project, file: Path, defaults: Defaults, report: Report) -> Draft | None:
    """Reads a client's plan and adds the defaults. Returns None if reading had to stop."""
    name = project.name_of(file)
    try:
        document = read_document(file, name, report)
        if document is None:
            fix = 'Write a plan in it, or start one with: pixelplan new "Client name"'
            raise report.stop(Node(Source(name, []), 1, 1), UNREADABLE_FILE, "The file is empty.", fix)
        root = _as_entries(document, report)
        if "format" in root.entries:  # First, or each key of a newer format would be reported as unknown.
            PLAN.read(replace(root, entries={"format": root.entries["format"]}), report)
        own_setting = has_hash_routes(root)
        inherited_setting = defaults.fields.values.get("hash_routes") is True
        report.hash_routes = inherited_setting if own_setting is None else own_setting
        fields = PLAN.read(root, report)
        report_keys_in_text(root, report)
        fields.unknown |= report.hidden & PLAN.keys.keys() - fields.given
        root = _inherit(defaults, fields, root, report)
        PLAN.require(fields, root, report)
        if fields.values.get("events"):
            fields.unknown.discard("events")  # Each action accounts for its own keys.
        report.unknown.update((None, key) for key in fields.unknown)
        slug = slug_of(file)
        fallback = Plan(
            slug=slug, path=slug, client="", pixel="", hosts=(), consent=_MANUAL_CONSENT, events={}
        )
        draft = Draft(PLAN.fill(fallback, fields), root, report)
        _warn_of_other_hosts(draft)
    except StopReadingError:
        return None
    return draft


def _as_entries(root: Node, report: Report) -> Entries:
    if isinstance(root, Entries):
        return root
    if isinstance(root, Unreadable):
        raise StopReadingError
    fix = "Write one `key: value` on each line, with a space after the colon and no dash before the key."
    raise report.stop(root, BAD_VALUE, "The file holds a list or plain text, not keys with values.", fix)


def _inherit(defaults: Defaults, fields: Fields, root: Entries, report: Report) -> Entries:
    """Adds to `fields` the defaults that the plan does not replace, and gives the tree with them in it."""
    own = fields.given | fields.unknown
    fields.values |= {key: value for key, value in defaults.fields.values.items() if key not in own}
    fields.unknown |= defaults.fields.unknown - own
    if "events" not in own:
        report.unknown |= defaults.unknown_in_events
    if defaults.node is None:
        return root
    inherited = {key: entry for key, entry in defaults.node.entries.items() if key not in own}
    return replace(root, entries=root.entries | inherited)


def _warn_of_other_hosts(draft: Draft) -> None:
    plan, report = draft.plan, draft.report
    if report.unknown & {(None, "hosts"), (None, "staging")}:
        return
    for node, host, event in report.addresses:
        report.event = event
        if not host_matches(host, plan.all_hosts):
            message = (
                f"Only the path of this address counts, and the pixel does not run on {readable_host(host)}."
            )
            report.warning(
                node, ADDRESS_PART_IGNORED, message, "Add the host to `hosts`, or write only the path."
            )
    report.event = None
