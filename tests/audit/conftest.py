from concurrent.futures import ThreadPoolExecutor

import pytest

from audit.sites import Description, run_audit

_AT_ONCE = 2
"""An audit waits about half of the time."""


@pytest.fixture(scope="module")
def audits(request, tmp_path_factory):
    """Starts the audit of each site that the module's selected tests describe, once for equal sites."""
    items = [item for item in request.session.items if item.module is request.module]
    texts = [item.callspec.params["audited"] for item in items if "audited" in item.fixturenames]
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        running = {}
        for site in dict.fromkeys(map(Description.of, texts)):
            root = tmp_path_factory.mktemp("site")
            running[site] = pool.submit(run_audit, root, site.write(root), "--format", "json", *site.options)
        yield running
        pool.shutdown(cancel_futures=True)


@pytest.fixture
def audited(request, audits):
    return audits[Description.of(request.param)].result()
