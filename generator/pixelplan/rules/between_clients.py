"""Rules that compare clients with each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.rule import OTHER_CLIENT, Rule, example
from pixelplan.plan.model import Plan
from pixelplan.reader.draft import Draft
from pixelplan.reader.nodes import Node, locate
from pixelplan.reader.report import shown_line
from pixelplan.rules.acceptance import NEEDLESS_ACCEPTANCE, acceptances

SHARED_PATH = Rule(
    "shared-path",
    "error",
    "format",
    "Two clients have one folder",
    reason="One client's pages would replace the other's. Case is ignored, as on Windows and macOS. "
    "File names must differ too, since approvals are kept under them.",
    bad=f"path: acme\n{OTHER_CLIENT}path: Acme\n",
    good=f"path: acme\n{OTHER_CLIENT}path: acme-north\n",
)
SHARED_PIXEL = Rule(
    "shared-pixel",
    "warning",
    "advice",
    N_("Another plan uses the same pixel"),
    reason="It is usually left over from copying a plan, and would send one client's visitors to another's "
    "account. If two sites do share a pixel, accept it in both plans.",
    bad=f"pixel: 1234567890123456\n{OTHER_CLIENT}pixel: 1234567890123456\n",
    good=f"pixel: 1234567890123456\n{OTHER_CLIENT}pixel: 6543210987654321\n",
)
_TO_GA4 = "mirror: {to: gtag, ga4: %s}\n" + example(also_called="{GA4: generate_lead}")
SHARED_GOOGLE_ID = Rule(
    "shared-google-id",
    "warning",
    "advice",
    N_("Another plan uses the same GA4 id or Google Ads account"),
    reason="It is usually left over from copying a plan, or inherited from the agency's defaults, and would "
    "report one client's visitors to another's account. If two sites do share one, accept it in both plans.",
    bad=_TO_GA4 % "G-AB12CD34EF" + OTHER_CLIENT + _TO_GA4 % "G-AB12CD34EF",
    good=_TO_GA4 % "G-AB12CD34EF" + OTHER_CLIENT + _TO_GA4 % "G-ZY98XW76VU",
)
_IDS = {
    "pixel": (SHARED_PIXEL, "pixel"),
    "staging": (SHARED_PIXEL, "pixel"),
    "ga4": (SHARED_GOOGLE_ID, "GA4 id"),
    "ads": (SHARED_GOOGLE_ID, "Google Ads account"),
}
"""The rule and the name for each kind of claim that may be shared on purpose."""
_ACCEPTANCES = {SHARED_PIXEL.name: "this pixel", SHARED_GOOGLE_ID.name: "this plan's Google ids"}
# Clients may share one pixel for tests, but no one's tests belong in another's live pixel.
_RIVAL_KINDS = {"pixel": ("pixel", "staging"), "staging": ("pixel",)}


@dataclass(frozen=True)
class Claim:
    """Something that only one client may have. Plain data, so that a build can cache it."""

    kind: str
    """`slug`, `path` or a key of `_IDS`; or `acceptance`, the place where the rule in `value` is accepted."""
    value: str
    file: str
    line: int
    column: int
    source_line: str
    accepted: bool = False
    client: str = ""
    """The plan's file, which differs from `file` for an inherited key."""


def _google_ids(plan: Plan) -> Iterator[tuple[str | None, str, str]]:
    """Lists the ids that announcements go to, each after its action's key and its kind."""
    mirrored = [event for event in plan.events.values() if plan.mirrors(event.as_live)]
    if mirrored and plan.mirror and plan.mirror.ga4:
        yield None, "ga4", plan.mirror.ga4
    yield from ((event.key, "ads", event.google_ads.split("/")[0]) for event in mirrored if event.google_ads)


def acceptances_left_open(plan: Plan) -> set[tuple[str | None, str]]:
    """Lists the acceptances, by action and rule, whose need only the comparison of clients can tell."""
    scopes = {scope for key, _, _ in _google_ids(plan) for scope in (None, key)}
    return {(None, SHARED_PIXEL.name), *((scope, SHARED_GOOGLE_ID.name) for scope in scopes)}


def claims_of(draft: Draft) -> Iterator[Claim]:
    plan, root = draft.plan, draft.root

    def claim(kind: str, value: str, node: Node, event: str | None = None) -> Claim:
        names = plan.accept | (plan.events[event].accept if event else {})
        accepted = kind in _IDS and _IDS[kind][0].name in names
        return Claim(
            kind,
            value,
            node.source.name,
            node.line,
            node.column,
            shown_line(node),
            accepted,
            root.source.name,
        )

    yield claim("slug", plan.slug.lower(), root)
    if (None, "path") not in draft.report.unknown:
        yield claim("path", plan.path.lower(), locate(root, ("path",)))
    if plan.pixel:
        yield claim("pixel", plan.pixel, locate(root, ("pixel",)))
    if plan.staging:
        yield claim("staging", plan.staging.pixel, locate(root, ("staging", "pixel")))
    for event, kind, value in _google_ids(plan):
        at = ("events", event, "google_ads") if event else ("mirror", "ga4")
        yield claim(kind, value, locate(root, at), event)
    left_open = acceptances_left_open(plan)
    for event, name in acceptances(plan):
        place = locate(root, (*(("events", event) if event else ()), "accept", name), name)
        if (event, name) in left_open and plan.pixel and place.source is root.source:
            yield claim("acceptance", name, place)


def check_between_clients(claims: Sequence[Claim]) -> list[Finding]:
    """Finds the paths, pixels and Google ids that clients share.

    It needs every client's claims, or an acceptance may seem needless.
    """
    holders: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        holders[claim.kind, claim.value].append(claim)
    findings: dict[Finding, None] = {}
    sharing_id, sharing_slug = set(), set()
    for claim in claims:
        if claim.kind == "acceptance":  # It follows its plan's other claims.
            if (claim.client, claim.value) not in sharing_id:
                message = (
                    f"No other plan uses {_ACCEPTANCES[claim.value]}, so `{claim.value}` needs no acceptance."
                )
                findings[_finding(claim, NEEDLESS_ACCEPTANCE, message, "Remove it.")] = None
            continue
        kinds = _RIVAL_KINDS.get(claim.kind, (claim.kind,))
        rivals = (rival for kind in kinds for rival in holders.get((kind, claim.value), ()))
        rival = next((rival for rival in rivals if rival.client != claim.client), None)
        if rival and claim.kind in _IDS:
            sharing_id.add((claim.client, _IDS[claim.kind][0].name))
            if not claim.accepted:
                findings[_shared_id(claim, rival)] = None
        elif rival and (claim.client, claim.value) not in sharing_slug:
            sharing_slug.add((claim.client, claim.value))
            findings[_shared_path(claim, rival)] = None
    return list(findings)


def _shared_id(claim: Claim, rival: Claim) -> Finding:
    rule, what = _IDS[claim.kind]
    other = "every client that inherits it" if rival.file == claim.file else f"{rival.file}:{rival.line}"
    message = f"The {what} {claim.value} is also used by {other}."
    fix = f"Give each client its own, or add `accept: {{{rule.name}: the reason}}`."
    return _finding(claim, rule, message, fix)


def _shared_path(claim: Claim, rival: Claim) -> Finding:
    if claim.kind == "slug":
        message = f"This file and {rival.file} both stand for the client and path `{claim.value}`."
        return _finding(claim, SHARED_PATH, message, "Rename one of the files.")
    other = "every client that inherits it" if rival.file == claim.file else rival.file
    message = f"The path `{claim.value}` is also that of {other}."
    return _finding(claim, SHARED_PATH, message, "Give each client a `path` of its own.")


def _finding(claim: Claim, rule: Rule, message: str, fix: str) -> Finding:
    return rule.finding(claim.file, claim.line, claim.column, message, fix, claim.source_line)
