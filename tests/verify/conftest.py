import pytest

from pixelplan.verify.verdict import verify_recording
from support.projects import read_plan, write_project
from verify.hars import write_har


@pytest.fixture
def verdict_of(tmp_path):
    """Checks HAR entries against a plan."""

    def check(plan, entries, consent="granted", **expected):
        file = write_har(tmp_path / "visit.har", entries)
        return verify_recording(read_plan(write_project(tmp_path, {"c": plan}), "c"), file, consent, expected)

    return check
