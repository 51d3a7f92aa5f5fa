"""Stores what the last build made, so that the next one can skip it. Losing the record costs only time."""

from pathlib import Path

from pydantic import BaseModel

from pixelplan.builder.incremental.checksum import Checksum
from pixelplan.diagnostics.finding import Finding
from pixelplan.render.sites.summary import ClientSummary
from pixelplan.results.planned import Planned
from pixelplan.rules.between_clients import Claim


class ClientRecord(BaseModel):
    """What a build knows of one client without reading its plan."""

    inputs_digest: str
    logo: str | None
    logo_digest: str
    findings: tuple[Finding, ...]
    claims: tuple[Claim, ...]
    summary: ClientSummary
    planned: Planned | None = None
    source: Checksum | None = None
    site: Checksum | None = None
    size: int = 0
    warnings: tuple[str, ...] = ()


class RootRecord(BaseModel):
    """What a build knows of a root: the part of site/ or private/ that belongs to no client."""

    inputs_digest: str
    checksum: Checksum
    source_digest: str | None = None
    size: int = 0
    warnings: tuple[str, ...] = ()


class State(BaseModel):
    clients: dict[str, ClientRecord] = {}
    """By the name of the plan's file."""
    roots: dict[str, RootRecord] = {}


def load_state(file: Path) -> State:
    """Reads the last build's record. A missing or damaged one reads as empty."""
    try:
        return State.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return State()


def save_state(file: Path, state: State) -> None:
    draft = file.with_suffix(".draft")
    draft.write_text(state.model_dump_json(), "utf-8")
    draft.replace(file)
