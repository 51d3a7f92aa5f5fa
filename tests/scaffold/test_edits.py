"""The lines that an upgrade changes in the user's own files."""

import re

import pytest

from pixelplan import __version__
from pixelplan.scaffold.edits import renewed_requirements, with_needed_version
from pixelplan.scaffold.project_files import NEEDS_COMMENT, starter_requirements
from support.projects import ROOT

KEY = f"needs_pixelplan: {__version__}"
LINE = KEY + NEEDS_COMMENT
OLD, NEW = (f"./vendor/pixelplan-{version}-py3-none-any.whl" for version in ("0.1.0", __version__))
MKDOCS, MATERIAL = re.findall(r"(?m)^mkdocs(?:-material)?==\S+", (ROOT / "constraints.txt").read_text())
ENCODINGS = [
    ("", "utf-8"),
    ("", "cp1252"),
    ("", "utf-16-le"),
    ("", "utf-16-be"),
    *(("\ufeff", codec) for codec in ("utf-8", "utf-16-le", "utf-16-be")),
]


def test_a_new_project_pins_the_versions_that_are_tested():
    assert [line for line in starter_requirements().splitlines() if line[0] != "#"] == [NEW, MKDOCS, MATERIAL]


def test_an_older_pixelplan_can_show_the_whole_line():
    assert len(LINE) <= 120  # 0.1.0 cuts what it quotes there.


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"{LINE}\n"),
        ("# Only a comment", f"# Only a comment\n{LINE}\n"),
        ("name: A  # Ours", f"name: A  # Ours\n{LINE}\n"),
        ("---\nname: A\n", f"---\nname: A\n{LINE}\n"),
        ("---\nname: A\n...\n", f"---\n{LINE}\nname: A\n...\n"),
        ("name: A\n---\n", f"{LINE}\nname: A\n---\n"),
        ("# Ours\n  name: A\n", f"# Ours\n  {LINE}\n  name: A\n"),
        ("name: |\n  A", f"{LINE}\nname: |\n  A"),
        ("{name: A}", f"{{{KEY},{NEEDS_COMMENT}\n name: A}}"),
        ('--- {\n  "name": "A"\n}\n', f'--- {{{KEY},{NEEDS_COMMENT}\n \n  "name": "A"\n}}\n'),
        ("# needs_pixelplan: 0\nname: A\n", f"# needs_pixelplan: 0\nname: A\n{LINE}\n"),
        ('needs_pixelplan: "0.1"  # Ours\nname: A', f'needs_pixelplan: "{__version__}"  # Ours\nname: A'),
        ("{needs_pixelplan: 0.1.0, name: A}", f"{{{KEY}, name: A}}"),
    ],
)
def test_the_key_is_set_in_any_style(before, after):
    assert with_needed_version(before.encode()).decode() == after


@pytest.mark.parametrize("settings", ["needs_pixelplan:\nname: A\n", "- A\n", "name: [A\n"])
def test_no_edit_is_made_that_would_leave_an_error(settings):
    assert with_needed_version(settings.encode()) is None


@pytest.mark.parametrize(("mark", "codec"), ENCODINGS)
def test_the_encoding_and_the_line_ends_stay(mark, codec):
    def stored(text):
        return (mark + text).replace("\n", "\r\n").encode(codec)

    assert with_needed_version(stored("name: Müller\n")) == stored(f"name: Müller\n{LINE}\n")
    assert with_needed_version(stored("name: Müller\n...\n")) == stored(f"{LINE}\nname: Müller\n...\n")
    renewed = stored(f"{NEW}\n# Müller\n{MKDOCS}\n{MATERIAL}\n")
    assert renewed_requirements(stored(f"{OLD}\n# Müller")) == (renewed, {})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"{NEW}\n{MKDOCS}\n{MATERIAL}\n"),
        (
            f"# {OLD}\n{OLD[2:]}  # Ours\nmkdocs-glightbox==0.4\nmkdocs-material-extensions\n",
            f"# {OLD}\n{NEW}  # Ours\nmkdocs-glightbox==0.4\nmkdocs-material-extensions\n"
            f"{MKDOCS}\n{MATERIAL}\n",
        ),
        (
            "pixelplan==0.1.0\nmkdocs >= 1.5, <2 ; os_name == 'posix'\nmkdocs-material  # Theme",
            f"{NEW}\n{MKDOCS} ; os_name == 'posix'\n{MATERIAL}  # Theme",
        ),
        (
            f"{OLD}\nMkDocs_Material[imaging]~=9.0\n",
            f"{NEW}\nMkDocs_Material[imaging]=={MATERIAL.split('==')[1]}\n{MKDOCS}\n",
        ),
    ],
)
def test_the_users_requirements_stay(before, after):
    assert renewed_requirements(before.encode()) == (after.encode(), {})
    assert renewed_requirements(after.encode()) == (after.encode(), {})


def test_a_package_from_an_address_is_left_to_the_user():
    own = f"git+file:///src/pixelplan.git\n{MKDOCS}\nmkdocs-material @ file:///src/theme\n".encode()
    assert renewed_requirements(own) == (own, {"pixelplan": NEW, "mkdocs-material": MATERIAL})
