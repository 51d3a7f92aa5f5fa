"""Decides which files in site/ are published: the built ones, CNAME, and those that the agency names."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from pixelplan.builder.output.manifest import MANIFEST, manifest_entries, manifest_files, walk
from pixelplan.builder.output.paths import SITE
from pixelplan.render.sites.summary import ClientSummary

CNAME = "CNAME"
_NOT_WORTH_NAMING = {CNAME, ".git", ".nojekyll", ".DS_Store"}


def public_files(site: Path, clients: Iterable[ClientSummary], allowed: Collection[str]) -> list[str]:
    """Lists the files to publish, by their path from site/.

    Call it only after a build, which has set aside all else inside built folders.
    """
    built = (name for folder in ("", *_client_folders(clients)) for name in _built_in(site, folder))
    return sorted({*built, *allowed_files(site, (CNAME, *allowed))})


def allowed_files(site: Path, allowed: Iterable[str]) -> list[str]:
    """Lists the files in site/ that have one of the given names, or lie in a folder that has."""
    names: list[str] = []
    for name in allowed:
        if (site / name).is_dir():
            names += (f"{name}/{inner}" for inner, entry in walk(site / name) if entry.is_file())
        elif (site / name).is_file():
            names.append(name)
    # A .DS_Store lists the folders beside it, and so those of unlisted clients.
    return [name for name in names if not {".git", ".DS_Store"} & set(name.split("/"))]


def withheld_notices(site: Path, clients: Iterable[ClientSummary], allowed: Collection[str]) -> list[str]:
    """Warns of each file or folder in site/ that is not published."""
    return [
        f"{SITE}/{name} was not made by pixelplan, which does not publish it. Move it away before you upload "
        f"{SITE}/ by other means, or name it under `also_publish` in plans/_agency.yaml."
        for name in _other_files(site, clients, allowed)
    ]


def _other_files(site: Path, clients: Iterable[ClientSummary], allowed: Collection[str]) -> list[str]:
    """Lists what is in site/ and not published. A folder is named whole unless a part of it is published."""
    published = {
        *manifest_entries(site),
        *(folder.rstrip("/") for folder in _client_folders(clients)),
        *allowed,
    }
    partly = {"clients", *(parent.as_posix() for name in published for parent in Path(name).parents)}
    found, waiting = [], [""]
    while waiting:
        folder = waiting.pop()
        for entry in os.listdir(site / folder):  # noqa: PTH208
            name = folder + entry
            if name in published or entry in _NOT_WORTH_NAMING:
                continue
            if name in partly and (site / name).is_dir():
                waiting.append(f"{name}/")
            else:
                found.append(name)
    return sorted(found)


def _client_folders(clients: Iterable[ClientSummary]) -> list[str]:
    return [f"clients/{client.path}/" for client in clients if client.publish != "private"]


def _built_in(site: Path, folder: str) -> list[str]:
    return [folder + name for name in (MANIFEST, *(manifest_files(site / folder) or ()))]
