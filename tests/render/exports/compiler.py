"""Runs the real TypeScript compiler on a site's pixel.d.ts."""

import re
import shutil
import subprocess

from support.projects import NODE_MODULES


def compile_errors(folder, site, sources):
    """The compiler's messages, by file and line."""
    shutil.copy(site / "downloads/pixel.d.ts", folder)
    for name, source in sources.items():
        (folder / name).write_text(source, "utf-8")
    command = [NODE_MODULES / ".bin/tsc", "--strict", "--noEmit", "--pretty", "false", "pixel.d.ts", *sources]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    found = re.findall(r"^(\S+)\((\d+),\d+\): error (.*)", done.stdout, re.MULTILINE)
    assert bool(found) == bool(done.returncode), done.stdout + done.stderr
    return {(name, int(line)): message for name, line, message in found}
