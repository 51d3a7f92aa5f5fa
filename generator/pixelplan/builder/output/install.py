"""Swaps staged folders into the output, in an order that keeps the site whole at every step."""

import signal
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pixelplan.builder.output.manifest import MANIFEST, manifest_files
from pixelplan.builder.output.staging import Staging
from pixelplan.errors import PixelplanError


def refuse_foreign(folder: Path, allowed: Collection[str] = ()) -> None:
    """Raises PixelplanError if the folder has no manifest and holds someone else's files.

    The `allowed` files may be there before the first build, as in a fresh checkout that has them in git.
    """
    if not folder.exists() or manifest_files(folder) is not None:
        return
    if not folder.is_dir() or _foreign_files(folder) - {name.partition("/")[0] for name in allowed}:
        raise PixelplanError(
            f"{folder} was not made by pixelplan, so it is left as it is. Move it away, then build again."
        )


def install_root(staging: Staging, root: Path, own: Path | None, clients: Mapping[str, Path]) -> None:
    """Installs the root's own pages, if they are new, and the given clients by their folder's name."""
    root = root.resolve()
    if own and not root.exists():
        for name, staged in clients.items():
            (own / "clients").mkdir(exist_ok=True)
            staged.rename(own / "clients" / name)
        staging.replace(root, own)
        return
    for name, staged in clients.items():
        staging.replace(root / "clients" / name, staged)
    if own:
        staging.replace_entries(root, own)


def remove_others(
    staging: Staging, parent: Path, wanted: Collection[Path], known: Collection[Path]
) -> list[str]:
    """Takes out the built client folders that are not wanted, and deletes the known ones. Returns notices."""
    notices = []
    by_case = {str(folder).casefold(): folder for folder in wanted}
    for folder in _subfolders(parent):
        twin = by_case.get(str(folder).casefold())
        if folder in wanted or (twin and twin.exists() and twin.samefile(folder)):
            continue
        if folder in known:
            staging.replace(folder, None)
        elif _has_manifest(folder):  # Someone's edited copy, or a former client that must not stay public.
            old, new = map(staging.project.name_of, (folder, staging.set_aside(folder)))
            notices.append(
                f"{old} is a client's site, or a copy of one, that has no plan. It is now in {new}."
            )
    if parent.is_dir() and not parent.is_symlink() and not any(parent.iterdir()):
        parent.rmdir()
    return notices


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and a request to end until the block is over."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _frame: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held[:1]:
            signal.raise_signal(caught)


def _foreign_files(root: Path) -> set[str]:
    names = {entry.name for entry in root.iterdir() if not entry.name.startswith(".")}
    return names - {"CNAME", "clients"}


def _subfolders(parent: Path) -> list[Path]:
    return sorted(path for path in parent.glob("[!.]*") if path.is_dir())


def _has_manifest(folder: Path) -> bool:
    return not folder.is_symlink() and (folder / MANIFEST).is_file()
