"""Small projects on disk, and the command line run on them."""

import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from pixelplan.check.project import check_agency, check_plan
from pixelplan.plan.project import Project

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "tests" / "node_modules"
PIXEL = "1000000000000009"
HOST = "client.example"


def event(**keys):
    return {"send": "Lead", "when": "code", "source": "The site", "means": "An inquiry was stored.", **keys}


def plan(**keys):
    return {
        "client": "Test Client",
        "pixel": PIXEL,
        "hosts": [HOST],
        "consent": "manual",
        "currency": "USD",
        "owner": "Marketing",
        "events": {"inquiry": event()},
        **keys,
    }


def write_project(root, plans):
    """`plans` maps a file's stem to YAML text, bytes or a dictionary."""
    folder = root / "plans"
    folder.mkdir(parents=True, exist_ok=True)
    for stem, content in plans.items():
        if isinstance(content, dict):
            content = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)
        (folder / f"{stem}.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def copy_examples(root):
    shutil.copytree(ROOT / "plans", root / "plans")
    return root


def read_plan(root, stem):
    project = Project.at(root)
    checked = check_plan(project, root / "plans" / f"{stem}.yaml", check_agency(project))
    assert checked.plan, checked.findings
    return checked.plan


def pixelplan(root, *arguments, **options):
    command = [sys.executable, "-m", "pixelplan", "--project", str(root), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def build(root):
    """Builds the project and returns its site/ folder."""
    result = pixelplan(root, "build")
    assert result.returncode == 0, result.stdout + result.stderr
    return root / "site"
