"""Runs parts of the minified browser code in Node, for tests that need no page."""

import json
import subprocess

from pixelplan.render.browser.runtime import minified_runtime
from pixelplan.render.templates import Templates
from support.projects import ROOT

TEMPLATES = Templates(ROOT)


def exposed(*names):
    """Code that declares the named functions of the minified runtime."""
    return f"var {{ {', '.join(names)} }} = {minified_runtime(names, TEMPLATES)};"


def printed_by(code):
    """The JSON that the code prints."""
    result = subprocess.run(["node"], input=code, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
