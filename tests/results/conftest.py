import pytest

from results.recording import SHOP
from support.projects import write_project


@pytest.fixture
def root(tmp_path):
    return write_project(tmp_path / "agency", {"shop": SHOP})
