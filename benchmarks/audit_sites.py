"""Times `pixelplan audit` on many clients: PYTHONPATH=tests python -m benchmarks.audit_sites [CLIENTS]"""

import json
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

from audit.sites import Description, SiteWeb, run_audit

PAGES = {
    "/": "[phone link]",
    "/quote": "[form 412]",
    "/thanks": "",
    "/about": "",
    "/prices": "",
}


def _site(number: int) -> Description:
    """The rule reference's example, with a host and a pixel of its own and the real CookieConsent."""
    host = f"shop{number}.example"
    lines = [
        f"plan hosts: [{host}]",
        f"plan pixel: {2000000000000000 + number}",
        "plan staging: null",
        "plan consent: cookieconsent",
        "plan audit: {pages: [/about, /prices]}",
        *(f"https://{host}{path}: [block] [cookieconsent] {body}" for path, body in PAGES.items()),
    ]
    return Description.of("\n".join(lines))


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 30
    with tempfile.TemporaryDirectory() as scratch:
        root, web = Path(scratch), SiteWeb()
        for number in range(count):
            _site(number).write(root, f"shop{number}", web)
        start = time.perf_counter()
        audited = run_audit(root, web, "--format", "json", prelude="")
        seconds = time.perf_counter() - start
    if audited.returncode:
        sys.exit(f"The audit failed:\n{audited.stderr}")
    reports = json.loads(audited.stdout)
    pages = sum(len(report["pages"]) for report in reports)
    findings = sum(len(report["findings"]) for report in reports)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Clients | Pages, each seen by three visitors | Findings | Seconds |\n|--:|--:|--:|--:|")
    print(f"| {count} | {pages} | {findings} | {seconds:.0f} |")


if __name__ == "__main__":
    main()
