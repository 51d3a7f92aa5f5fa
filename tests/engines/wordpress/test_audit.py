"""`pixelplan audit` on a real WordPress, before the plugin, with it, and after a change of plan."""

from audit.sites import run_audit
from engines.plans import DOMAINS
from engines.visit import Visit
from engines.wordpress.plans import FIRST, NEXT
from engines.wordpress.site import WordPressWeb
from engines.wordpress.test_hits import page_with
from support.projects import write_project

FORM = """<div class="wpcf7"><form class="wpcf7-form"><input type="hidden" name="_wpcf7" value="%d">
<input type="email" name="your-email"></form></div>"""


def test_the_audit_follows_the_plugin_and_the_form(site, clients, tmp_path):
    def audit(plan, form=7):
        web = WordPressWeb(site, DOMAINS[0])
        Visit(None, web, DOMAINS[0], block="")  # It serves the banner's library.
        ((key, event),) = plan["events"].items()
        events = {key: event | {"audit": {"page": page_with(site, FORM % form)}}}
        write_project(tmp_path, {"shop": plan | {"events": events}})
        audited = run_audit(tmp_path, web, "--url", DOMAINS[0], "--format", "json")
        assert web.hits == []
        errors = {found["rule"] for found in audited.report["findings"] if found["severity"] == "error"}
        return audited.report["installed"], audited.report["page_views"], errors

    assert audit(FIRST) == ("none", 0, {"no-block"})
    site.install(clients["first"].plugin)
    assert audit(FIRST) == ("current", 2, set())
    assert audit(NEXT, form=530) == ("outdated", 2, {"outdated-block", "not-on-its-page"})
