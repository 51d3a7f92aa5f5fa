"""Builds inside the test's own process, which is quicker than the command, and what they leave on disk."""

import shutil
import subprocess
import time

from pixelplan.builder.build import Request, build
from pixelplan.builder.outcome import Progress
from pixelplan.plan.project import Project
from support.projects import event, plan

OUTPUTS = ("site", "private", "build")
SECRET_PATH = "birch-9f3c2a71d04be685"


def client(name, number, **keys):
    """Every text and id of the plan is the client's own, so that a leak can be found by searching."""
    lead = event(means=f"The {name} desk stored an inquiry.", notes=f"Secret event note of {name}")
    own = {
        "pixel": f"100000000000010{number}",
        "hosts": [f"{name}.example"],
        "events": {f"{name}-lead": lead},
    }
    return plan(**{"client": f"{name.title()} Ltd", "notes": f"Secret note of {name}", **own, **keys})


CLIENTS = {
    "alder": client("alder", 1, publish="listed"),
    "birch": client("birch", 2, path=SECRET_PATH, language="de"),
    "cedar": client("cedar", 3, publish="private"),
}


def run_build(root, **request):
    return build(Project.at(root), Request(workers=1, **request), Progress())


def tree(folder):
    """Every file's content, and None for each folder."""
    return {
        path.relative_to(folder).as_posix(): None if path.is_dir() else path.read_bytes()
        for path in sorted(folder.rglob("*"))
    }


def output(root):
    return {f"{name}/{path}": content for name in OUTPUTS for path, content in tree(root / name).items()}


def differences(one, other):
    return sorted(name for name in {*one, *other} if one.get(name, False) != other.get(name, False))


def cold_output(root):
    """What a first build of the same sources makes, in another folder."""
    twin = root.with_name(f"{root.name}-cold")
    shutil.copytree(
        root, twin, ignore=lambda folder, _: (*OUTPUTS, ".pixelplan") if folder == str(root) else ()
    )
    run_build(twin)
    made = output(twin)
    shutil.rmtree(twin)
    return made


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def git(folder, *arguments):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@agency.example")
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, capture_output=True, text=True, check=True
    )
    return done.stdout.strip()


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.01)
    return found
