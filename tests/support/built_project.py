"""Fixtures for the tests of building, deploying and previewing."""

import shutil
import signal

import pytest

from support.builds import CLIENTS, run_build
from support.projects import write_project

AGENCY = {"name": "Test Agency", "site_url": "https://agency.example/plans/"}


@pytest.fixture(scope="session", autouse=True)
def commands_hear_ctrl_c():
    """A run that a shell starts in the background ignores SIGINT, and its commands would inherit that."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A built project with a listed, an unlisted and a private client. Read it, never change it."""
    root = write_project(tmp_path_factory.mktemp("built"), {"_agency": AGENCY, **CLIENTS})
    run_build(root)
    return root


@pytest.fixture
def project(built, tmp_path):
    return shutil.copytree(built, tmp_path / "project")
