"""Makes two paths trade places, in one step where the system can."""

import ctypes
import os
import shutil
import sys
import tempfile
from pathlib import Path

_CURRENT_FOLDER, _EXCHANGE = -100, 2  # AT_FDCWD on Linux; RENAME_EXCHANGE there, RENAME_SWAP on macOS.
_INCOMING, _HALF_COPIED = ".pixelplan-incoming", ".copying"


def exchange(ours: Path, target: Path) -> None:
    """Makes the two paths trade places. If one is missing, the other just moves."""
    if _disk_of(ours) == _disk_of(target):
        _trade(ours, target)
        return
    # Renaming cannot cross file systems, so the slow copy is made beside the target.
    beside = target.with_name(_INCOMING)
    fetch_stranded(target.parent, ours.parent)
    beside.mkdir()
    traded = beside / target.name
    try:
        if os.path.lexists(ours):
            shutil.move(ours, beside / _HALF_COPIED)
            (beside / _HALF_COPIED).rename(traded)
    except BaseException:
        shutil.rmtree(beside, ignore_errors=True)
        raise
    _trade(traded, target)
    if os.path.lexists(traded):
        shutil.move(traded, ours)
    beside.rmdir()


def fetch_stranded(parent: Path, store: Path) -> None:
    """Moves what a killed exchange left in `parent` below `store`, since it may hold a user's files."""
    if not (incoming := parent / _INCOMING).is_dir():
        return
    for path in list(incoming.iterdir()):
        if path.name != _HALF_COPIED:
            shutil.move(path, tempfile.mkdtemp(dir=store))
    shutil.rmtree(incoming)


def _disk_of(path: Path) -> int:
    return path.parent.stat().st_dev


def _trade(ours: Path, target: Path) -> None:
    if not os.path.lexists(target):
        if os.path.lexists(ours):
            ours.rename(target)
    elif not os.path.lexists(ours):
        target.rename(ours)
    elif not _trade_in_one_step(os.fsencode(ours), os.fsencode(target)):
        parked = ours.with_name(f"{ours.name}-parked")
        target.rename(parked)
        try:
            ours.rename(target)
        except OSError:
            parked.rename(target)
            raise
        parked.rename(ours)


def _trade_in_one_step(one: bytes, other: bytes) -> bool:
    """Asks the system to swap two paths at once, and tells whether it did."""
    if sys.platform == "win32":
        return False
    system = ctypes.CDLL(None)
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE) == 0)
    return hasattr(system, "renamex_np") and system.renamex_np(one, other, _EXCHANGE) == 0
