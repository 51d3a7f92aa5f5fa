"""What the last build made, kept so that the next one can skip it. Losing it costs only time."""

from pathlib import Path

from pydantic import BaseModel

from pixelplan.builder.incremental.checksum import Seal
from pixelplan.check.project import Claim
from pixelplan.diagnostics.finding import Finding
from pixelplan.render.sites.summary import ClientSummary


class ClientRecord(BaseModel):
    fingerprint: str
    logo: str | None
    logo_fingerprint: str
    findings: tuple[Finding, ...]
    claims: tuple[Claim, ...]
    summary: ClientSummary
    source: Seal | None = None
    site: Seal | None = None
    size: int = 0
    warnings: tuple[str, ...] = ()


class RootRecord(BaseModel):
    """The part of site/ or private/ that belongs to no client."""

    fingerprint: str
    seal: Seal
    source_digest: str | None = None
    size: int = 0
    warnings: tuple[str, ...] = ()


class State(BaseModel):
    clients: dict[str, ClientRecord] = {}
    """By the name of the plan's file."""
    roots: dict[str, RootRecord] = {}


def load_state(file: Path) -> State:
    try:
        return State.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return State()


def save_state(file: Path, state: State) -> None:
    draft = file.with_suffix(".draft")
    draft.write_text(state.model_dump_json(), "utf-8")
    draft.replace(file)
