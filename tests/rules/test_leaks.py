"""Slips that would put a client or a note on the web, or leave a file unread."""

import pytest

from pixelplan.builder.output.manifest import write_files
from pixelplan.check.project import check_project
from pixelplan.plan.project import Project
from support.projects import pixelplan, plan, write_project
from support.typed_plans import completed, findings, project_findings, rules_broken

EVENT = "events:\n  quote:\n    send: Lead\n    when: {wpforms: 31}\n"


@pytest.mark.parametrize(
    ("path", "guessable"),
    [
        ("acme-519891050c86147509166003", False),
        ("acme-51989105086147509abc", False),
        ("northside-heating", True),
        ("northside-heating-2026", True),
        ("trackingplan2026", True),
        ("northside4heating", True),
        ("northside-x7k2", True),
        ("northside-20261231", True),
        ("northside-9f3c2a71d04be685", False),
        ("k7mq2xw4tzpa6rbd", False),
    ],
)
def test_which_addresses_can_be_guessed(tmp_path, path, guessable):
    broken = rules_broken(tmp_path, f"client: Northside 4 Heating\npublish: unlisted\npath: {path}")
    assert broken == ["guessable-path"] * guessable


@pytest.mark.slow
def test_a_build_warns_of_a_guessable_address_each_time(tmp_path):
    hidden = plan(pixel="1000000000000001", publish="private")
    accepted = plan(pixel="1000000000000002", accept={"guessable-path": "The client links to it"})
    write_project(tmp_path, {"acme": plan(), "hidden": hidden, "accepted": accepted})
    for _ in ("cold", "unchanged"):
        result = pixelplan(tmp_path, "generate")
        assert result.returncode == 0
        assert result.stderr.count("[guessable-path]") == 1
        assert "The address of acme can be guessed" in result.stderr


@pytest.mark.parametrize(
    ("text", "line", "column", "severity"),
    [
        ("notes: |\n  Renews in March.\n  publish: private\n", 3, 3, "error"),
        ("notes: >-\n  publish: 'unlisted'  # For now\n", 2, 3, "error"),
        ("notes: |\n  Renews in March.\n\n      Publish:Private\n", 4, 7, "error"),
        ('notes: "Renews in March.\n  publish: private\n  Ask Dana."\n', 2, 3, "error"),
        (EVENT + "    means: >\n      It was accepted.\n      notes: They pay late.\n", 7, 7, "error"),
        (EVENT + "    means: It was accepted.\n      notes:They pay late.\n", 6, 7, "error"),
        (EVENT + "    means: Accepted.\n    not_when:\n    - |\n      Spam\n      notes: x\n", 9, 7, "error"),
        (EVENT + "    means: |\n      Accepted.\n      diagnostic: true\n", 7, 7, "warning"),
        (EVENT + "    means: Accepted.\n    notes: |\n      notes: More\n", 7, 7, "warning"),
        ("notes: |\n  Renews in March.\n  no_pixel_on:\n    - /account/*\n", 3, 3, "warning"),
        (
            "consent:\n  platform: none\n  reason: >\n    US only.\n    limited_data_use: true\n",
            5,
            5,
            "warning",
        ),
        (
            EVENT + "    means: Sent.\n    also_called:\n      GA4: lead\n      notes: Pays late\n",
            8,
            7,
            "error",
        ),
        (EVENT + "    means: Sent.\n    params:\n      tier: a\n      publish: private\n", 8, 7, "error"),
        ("notes: |\n  publish: when the contract is signed\n", 2, 3, "warning"),
    ],
)
def test_a_key_that_slipped_into_a_text_is_found(tmp_path, text, line, column, severity):
    (found,) = findings(tmp_path, text)
    assert (found.rule, found.line, found.column, found.severity) == (
        "key-inside-text",
        line,
        column,
        severity,
    )


@pytest.mark.parametrize(
    "text",
    [
        "notes: |\n  Renews in March.\npublish: private\n",
        "notes: |\n  Renews in March.\n\n# A comment\nlanguage: de\n",
        "notes: |\n  Owner: Dana\n  todo: ask her\n  https://example.com\n  Say publish: private later\n",
        "notes: 'owner: Dana'\n",
        EVENT + "    means: Sent.\n    also_called: {notes: Inquiry}\n    params:\n      source: web\n",
        EVENT + "    means: >\n      Accepted.\n    notes: They pay late.\n",
        EVENT
        + "    means: |\n      Accepted.\n      value: any\n    accept: {key-inside-text: It is text}\n",
    ],
)
def test_a_text_that_is_only_text_passes(tmp_path, text):
    assert findings(tmp_path, text) == ()


def test_a_default_that_slipped_into_a_text_is_found(tmp_path):
    agency = "defaults:\n  notes: |\n    Ask Dana.\n    publish: private\n"
    (found,) = project_findings(tmp_path, {"_agency": agency, "acme": completed("")})
    assert (found.file, found.line, found.severity) == ("plans/_agency.yaml", 4, "error")


PLAN = completed("").encode()
HIDING = b"defaults:\n  publish: private\n"


@pytest.mark.parametrize(
    ("name", "content", "severity"),
    [
        ("plans/_agency (1).yaml", b"name: A\n", "warning"),
        ("plans/_agency (1).yaml", HIDING, "error"),
        ("plans/_agency copy.yml", HIDING.decode().encode("utf-16"), "error"),
        ("plans/_agency - Kopie.yaml", b"# publish: private\n", "warning"),
        ("plans/_agency", b"name: A\n", "warning"),
        ("_agency.yaml", HIDING, "error"),
        ("agency.yml", b"name: A\n", "warning"),
        ("plans/clients/_agency.yaml", b"name: A\n", "warning"),
        ("plans/clients/x.yaml", PLAN, "warning"),
        ("plans/2026/new/x.YML", b"", "warning"),
        ("plans/approvals/x.yaml", completed("pixel: 1000000000000001").encode(), "warning"),
        ("plans/birch", PLAN, "warning"),
        ("plans/birch.txt", PLAN, "warning"),
        ("birch.yaml", PLAN, "warning"),
        ("backup/_agency.yaml", HIDING, "warning"),
        ("clients/birch.yaml", PLAN, "warning"),
        ("plans/_agncy.yaml", HIDING, "error"),
        ("plans/_draft-birch.yaml", PLAN, None),
        ("plans/_former/birch.yaml", PLAN, None),
        ("plans/.#birch.yaml", PLAN, None),
        ("plans/README.txt", b"Ask Dana.", None),
        ("plans/logos/a.svg", b"<svg/>", None),
        ("plans/approvals/former.yaml", b"format: 1\napprovals:\n- events:\n    pixel: 1\n", None),
        ("mkdocs.yml", b"site_name: Plans\n", None),
    ],
)
def test_a_file_that_is_not_read_is_named(tmp_path, name, content, severity):
    write_project(tmp_path, {"acme": PLAN})
    write_files(tmp_path, {name: content})
    found = [(each.rule, each.file, each.severity) for each in check_project(Project.at(tmp_path))]
    assert found == ([("file-passed-over", name, severity)] if severity else [])


@pytest.mark.parametrize(
    "name",
    ["../private", "*.pdf", "/", ".git/config", "a.txt, b.txt", "clients/alder/signed.pdf", "assets/a.txt"],
)
def test_only_one_thing_in_the_site_can_be_allowed_by_a_name(tmp_path, name):
    (found,) = project_findings(tmp_path, {"_agency": {"also_publish": name}})
    assert (found.rule, found.file) == ("bad-value", "plans/_agency.yaml")
