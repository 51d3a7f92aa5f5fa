"""Packs the running pixelplan as a wheel.

Where it was installed from may be a local folder, a private repository or an address with a password in it.
A copy is the one source that a project's workflow can always reach.
"""

import base64
import csv
import hashlib
import io
import re
import zipfile
import zlib
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pixelplan
from pixelplan import resources

WHEEL_NAME = f"pixelplan-{pixelplan.__version__}-py3-none-any.whl"
_INFO = f"pixelplan-{pixelplan.__version__}.dist-info"
_WHEEL = "Wheel-Version: 1.0\nGenerator: pixelplan\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_OTHER_EXTRA = re.compile(r"extra == .(?!audit\b)")


def pack_wheel() -> bytes:
    installed = distribution("pixelplan")
    files = {
        **_package_files(),
        f"{_INFO}/METADATA": _metadata(installed).encode(),
        f"{_INFO}/entry_points.txt": (installed.read_text("entry_points.txt") or "").encode(),
        f"{_INFO}/WHEEL": _WHEEL.encode(),
    }
    files[f"{_INFO}/RECORD"] = _record(files)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # With a fixed date.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def files_in_wheel(wheel: bytes) -> dict[str, bytes]:
    """Unpacks a wheel in memory. A damaged one, or a pointer of Git LFS, holds no files."""
    try:
        with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
            return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    except (zipfile.BadZipFile, zlib.error):
        return {}


def _package_files() -> dict[str, bytes]:
    # In a checkout, the data lies beside the code and not below it.
    folders = {
        "pixelplan": Path(pixelplan.__file__).parent,
        "pixelplan/templates": resources.built_in("templates"),
        "pixelplan/site_src": resources.built_in("site_src"),
    }
    found = {
        f"{package}/{file.relative_to(folder).as_posix()}": file
        for package, folder in folders.items()
        for file in folder.rglob("*")
        if file.is_file() and not file.name.startswith(".") and file.parent.name != "__pycache__"
    }
    return {name: found[name].read_bytes() for name in sorted(found)}


def _metadata(installed: Distribution) -> str:
    lines = [
        "Metadata-Version: 2.1",
        "Name: pixelplan",
        f"Version: {pixelplan.__version__}",
        f"Summary: {installed.metadata['Summary']}",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        "Provides-Extra: audit",
        *(
            f"Requires-Dist: {needed}"
            for needed in installed.requires or ()
            if not _OTHER_EXTRA.search(needed)
        ),
    ]
    return "\n".join(lines) + "\n"


def _record(files: dict[str, bytes]) -> bytes:
    record = io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    for name, content in files.items():
        checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={checksum}", len(content)])
    rows.writerow([f"{_INFO}/RECORD", "", ""])
    return record.getvalue().encode()
