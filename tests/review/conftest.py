import json

import pytest

from pixelplan.verify.verdict import verify_recording
from support.projects import read_plan, write_project


@pytest.fixture
def verdict_of(tmp_path):
    """Checks HAR entries against a plan. Entries with no time of their own follow ten seconds apart."""

    def check(plan, entries, consent="granted", **expected):
        seconds = 0
        timed = []
        for entry in entries:
            seconds += entry.get("_after", 10)
            time = f"2026-05-04T10:{int(seconds // 60):02}:{seconds % 60:06.3f}Z"
            timed.append({"startedDateTime": time, **entry})
        file = tmp_path / "visit.har"
        file.write_text(json.dumps({"log": {"version": "1.2", "entries": timed}}))
        return verify_recording(read_plan(write_project(tmp_path, {"c": plan}), "c"), file, consent, expected)

    return check
