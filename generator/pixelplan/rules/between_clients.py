"""Rules that compare clients with each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pixelplan.catalog.wording import N_
from pixelplan.diagnostics.finding import Finding
from pixelplan.diagnostics.rule import OTHER_CLIENT, Rule
from pixelplan.reader.draft import Draft
from pixelplan.reader.nodes import Node, locate
from pixelplan.reader.report import shown_line
from pixelplan.rules.acceptance import NEEDLESS_ACCEPTANCE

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


@dataclass(frozen=True)
class Claim:
    """Something that only one client may have. Plain data, so that a build can cache it."""

    kind: str
    """`slug`, `path`, `pixel` or `staging`; or `acceptance`, the place where `shared-pixel` is accepted."""
    value: str
    file: str
    line: int
    column: int
    source_line: str
    accepted: bool = False
    client: str = ""
    """The plan's file, which differs from `file` for an inherited key."""


def claims_of(draft: Draft) -> Iterator[Claim]:
    plan, root = draft.plan, draft.root
    accepted = SHARED_PIXEL.name in plan.accept

    def claim(kind: str, value: str, node: Node) -> Claim:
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
    acceptance = locate(root, ("accept", SHARED_PIXEL.name), SHARED_PIXEL.name)
    if accepted and plan.pixel and acceptance.source is root.source:
        yield claim("acceptance", plan.pixel, acceptance)


def check_between_clients(claims: Sequence[Claim]) -> list[Finding]:
    """Finds the paths and pixels that clients share.

    It needs every client's claims, or an acceptance of `shared-pixel` may seem needless.
    """
    holders: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        holders[claim.kind, claim.value].append(claim)
    findings: dict[Finding, None] = {}
    sharing_pixel, sharing_slug = set(), set()
    for claim in claims:
        # Clients may share one pixel for tests, but no one's tests belong in another's live pixel.
        kinds = {"pixel": ("pixel", "staging"), "staging": ("pixel",), "acceptance": ()}.get(
            claim.kind, (claim.kind,)
        )
        rivals = (rival for kind in kinds for rival in holders.get((kind, claim.value), ()))
        rival = next((rival for rival in rivals if rival.client != claim.client), None)
        if rival and claim.kind in ("pixel", "staging"):
            sharing_pixel.add(claim.client)
            if not claim.accepted:
                findings[_shared_pixel(claim, rival)] = None
        elif rival and (claim.client, claim.value) not in sharing_slug:
            sharing_slug.add((claim.client, claim.value))
            findings[_shared_path(claim, rival)] = None
        elif claim.kind == "acceptance" and claim.client not in sharing_pixel:
            message = f"No other plan uses this pixel, so `{SHARED_PIXEL.name}` needs no acceptance."
            findings[_finding(claim, NEEDLESS_ACCEPTANCE, message, "Remove it.")] = None
    return list(findings)


def _shared_pixel(claim: Claim, rival: Claim) -> Finding:
    other = "every client that inherits it" if rival.file == claim.file else f"{rival.file}:{rival.line}"
    message = f"The pixel {claim.value} is also used by {other}."
    fix = "Give each client its own, or add `accept: {shared-pixel: the reason}`."
    return _finding(claim, SHARED_PIXEL, message, fix)


def _shared_path(claim: Claim, rival: Claim) -> Finding:
    if claim.kind == "slug":
        message = f"This file and {rival.file} both stand for the client and path `{claim.value}`."
        return _finding(claim, SHARED_PATH, message, "Rename one of the files.")
    other = "every client that inherits it" if rival.file == claim.file else rival.file
    message = f"The path `{claim.value}` is also that of {other}."
    return _finding(claim, SHARED_PATH, message, "Give each client a `path` of its own.")


def _finding(claim: Claim, rule: Rule, message: str, fix: str) -> Finding:
    return rule.finding(claim.file, claim.line, claim.column, message, fix, claim.source_line)
