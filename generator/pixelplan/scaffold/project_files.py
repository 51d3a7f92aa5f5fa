"""The files with which a new project builds and publishes itself, here and on GitHub."""

from pixelplan import resources
from pixelplan.scaffold.wheel import WHEEL_NAME, pack_wheel

_PLACES = {"workflow.yml": ".github/workflows/pages.yml", "Makefile": "Makefile", "mkdocs.yml": "mkdocs.yml"}
_REQUIREMENTS = f"""\
# pixelplan is not on PyPI, so the project carries its own copy. Keep vendor/ in git.
./vendor/{WHEEL_NAME}
"""


def starter_files() -> dict[str, bytes]:
    """By path in the project."""
    folder = resources.built_in("templates") / "starter"
    return {
        **{place: (folder / name).read_bytes() for name, place in _PLACES.items()},
        "requirements.txt": _REQUIREMENTS.encode(),
        f"vendor/{WHEEL_NAME}": pack_wheel(),
    }
