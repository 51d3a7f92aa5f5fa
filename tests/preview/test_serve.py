import http.client
import re
import shutil
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from pixelplan.builder.output.manifest import write_files
from pixelplan.preview.server import Preview
from pixelplan.preview.watching import snapshot
from results.recording import audit
from support.builds import SECRET_PATH, edit, wait_for
from support.projects import pixelplan

PATIENCE = 90_000


@pytest.fixture(scope="module")
def preview(built, tmp_path_factory):
    root = shutil.copytree(built, tmp_path_factory.mktemp("serve") / "project")
    log = root / "serve.log"
    command = [sys.executable, "-m", "pixelplan", "--project", root, "serve", "--port", "0"]
    with log.open("w") as sink, subprocess.Popen(command, stdout=sink, stderr=sink) as server:
        try:
            found = wait_for(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/", log.read_text()))
            yield SimpleNamespace(root=root, log=log, address=found[0], port=int(found[1]))
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0
            assert "Traceback" not in log.read_text()
        finally:
            server.kill()


def get(preview, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", preview.port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_the_browser_follows_edits_and_shows_errors_over_the_last_good_page(preview, browser):
    plan = preview.root / "plans/alder.yaml"
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{preview.address}private/")
        page.locator("a[href$='clients/alder/index.html']").first.click()
        edit(plan, "stored an", "filed an")
        expect(page.locator("article")).to_contain_text("filed an", timeout=PATIENCE)
        assert "Built 1 of 3 clients" in preview.log.read_text()

        edit(plan, "send: Lead", "send: <b>Leed")
        problems = page.locator("#pixelplan-problems")
        expect(problems).to_contain_text("send: <b>Leed", timeout=PATIENCE)
        page.reload()
        expect(problems).to_contain_text("plans/alder.yaml:", timeout=PATIENCE)
        expect(page.locator("article")).to_contain_text("filed an")

        edit(plan, "send: <b>Leed", "send: Lead")
        expect(problems).to_have_count(0, timeout=PATIENCE)
    assert "reload.js" not in (preview.root / "site/clients/alder/index.html").read_text()


def test_the_overview_follows_a_recorded_check(preview):
    audit(preview.root, "unreachable", slug="cedar")
    wait_for(lambda: ">Unreachable<" in get(preview, "/private/")[1])


def test_the_browser_shows_warnings_until_they_are_mended(preview, browser):
    plan = preview.root / "plans/alder.yaml"
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{preview.address}clients/alder/")
        edit(plan, "client: Alder Ltd", "client: Alder Ltd #<b>1")
        warnings = page.locator("#pixelplan-warnings")
        expect(warnings.locator("summary")).to_have_text("1 warning", timeout=PATIENCE)
        warnings.locator("summary").click()
        expect(warnings.get_by_text("client: Alder Ltd #<b>1")).to_be_visible()
        edit(plan, " #<b>1", "")
        expect(warnings).to_have_count(0, timeout=PATIENCE)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        (f"/clients/{SECRET_PATH}/", 200),
        ("/clients/alder", 302),
        ("/plans/clients/alder/install.html?x=1", 200),
        ("/private/clients/cedar/index.html", 200),
        ("/clients/", 404),
        ("/plans/alder.yaml", 404),
        ("/../plans/alder.yaml", 404),
        ("/private/%2e%2e/plans/alder.yaml", 404),
        ("/%00", 404),
    ],
)
def test_only_the_output_is_served(preview, path, status):
    answer = get(preview, path)
    assert answer[0] == status
    assert "Secret note" not in answer[1]


def test_a_project_can_replace_the_reload_script(tmp_path):
    write_files(tmp_path, {"site_src/preview/reload.js": b"// Ours"})
    with Preview(tmp_path, 0) as server:
        answering = threading.Thread(target=server.handle_request)
        answering.start()
        answer = get(SimpleNamespace(port=server.server_port), "/.pixelplan/reload.js")
        answering.join()
    assert answer == (200, "// Ours")


def test_a_page_of_another_host_cannot_read_the_preview(preview):
    assert get(preview, "/private/", Host="other.example")[0] == 403


def test_a_port_in_use_is_explained(preview):
    result = pixelplan(preview.root, "serve", "--port", preview.port, timeout=60)
    assert (result.returncode, "is in use" in result.stderr) == (2, True)


def test_a_theme_folder_is_watched_but_not_the_output(tmp_path):
    sources = {"plans/a.yaml", "mkdocs.yml", "own/partials/footer.html", "own/own.css", "own/own.js"}
    write_files(tmp_path, dict.fromkeys({*sources, "site/index.html", "serve.log"}, b""))
    assert set(snapshot(tmp_path)) == {str(tmp_path / name) for name in sources}
