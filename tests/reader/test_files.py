"""Files as editors save them, and files that are no plans at all."""

import os
from itertools import product

import pytest

from pixelplan.check.project import check_project, load_client
from pixelplan.diagnostics.rule import another
from pixelplan.errors import WrongCallError
from pixelplan.plan.project import Project
from pixelplan.reader import limits
from pixelplan.reader.report import Report
from pixelplan.reader.yaml.decoding import read_source
from support.projects import ROOT, pixelplan, write_project
from support.typed_plans import checked, completed, project_findings

GERMAN = (ROOT / "plans" / "tennisschule-weiss.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        *(GERMAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        GERMAN.replace("\n", "\r\n"),
        GERMAN.replace("\n", "\r"),
        GERMAN.replace("\n", " \t\n"),
        GERMAN.replace("  ", "\t"),
        GERMAN.replace(": ", ":\t"),
        GERMAN.replace(" ", "\u00a0"),
        GERMAN.rstrip(),
        f"%YAML 1.2\n---\n{GERMAN}...\n",
        f"---\n{GERMAN}---\n",
        GERMAN + "\x1a",
        f"```yaml\n{GERMAN}```\n",
        GERMAN.replace("language: de", "language: ｄｅ").replace("[31,", "[３１,"),
    ],
    ids=range(17),
)
def test_saved_another_way_it_is_the_same_plan(tmp_path, saved):
    result = checked(tmp_path, saved)
    assert result.findings == ()
    assert result.plan == checked(tmp_path, GERMAN).plan


def test_saved_as_windows_1252_it_is_the_same_plan_with_a_warning(tmp_path):
    result = checked(tmp_path, GERMAN.encode("cp1252"))
    assert [(found.rule, found.severity) for found in result.findings] == [("encoding-assumed", "warning")]
    assert result.plan == checked(tmp_path, GERMAN).plan


WESTERN = ["é", "€ £ ¥ § © ® ™ ° ± ÷ ½", "«Café d’Or» – São João…", "charset=utf-16 Müller"]
ANY_SCRIPT = ["Łódź Клиент 客户一 مرحبا ไทย", "🎉🔥✅→★═╗░▒▓", "!@$%^&*"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *product(WESTERN, ["cp1252"]),
        *product(WESTERN + ANY_SCRIPT, ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    ],
)
def test_however_short_or_odd_a_text_is_read_as_saved(tmp_path, text, encoding):
    file = tmp_path / "plan.yaml"
    for repeats, ending in product((1, 400), ("", "\n", "\n\n")):
        typed = f"name: {' '.join([text] * repeats)}{ending}"
        file.write_bytes(typed.encode(encoding))
        report = Report(tmp_path)
        assert read_source(file, file.name, report).lines == typed.split("\n")
        assert [found.rule for found in report.findings] == ["encoding-assumed"] * (encoding == "cp1252")


@pytest.mark.parametrize(
    ("saved", "word"),
    [
        ("notes: Büro – 5 €\nclient: Hotel Łódź".encode("cp1250"), "£ódŸ"),
        ("notes: Kavárna\nclient: Dvořák".encode("cp1250"), "Dvoøák"),
        ("notes: Büro\nclient: Ağaç".encode("cp1254"), "Aðaç"),
        ("notes: From £5 – it’s cheap\nclient: Müller".encode("cp1252"), "Müller"),
    ],
)
def test_the_warning_quotes_the_word_most_likely_to_be_wrong(tmp_path, saved, word):
    (finding,) = checked(tmp_path, completed(saved.decode("latin-1")).encode("latin-1")).findings
    assert (finding.rule, finding.line) == ("encoding-assumed", 2)
    assert f"`{word}`" in finding.message
    assert finding.source_line[finding.column - 1 :] == word
    assert "UTF-8" in finding.fix


@pytest.mark.parametrize("start", ["EAA", "\\x45AA"])
def test_the_warning_quotes_no_access_token(tmp_path, start):
    saved = completed(f'notes: "{start}Gm0PX4ZCpsBAKZC8notArealT0ken für den Server"').encode("cp1252")
    found = checked(tmp_path, saved).findings
    assert {finding.rule for finding in found} == {"access-token", "encoding-assumed"}
    assert any("`für`" in finding.message for finding in found)
    assert "notAreal" not in repr(found)


def test_the_assumed_encoding_can_be_accepted(tmp_path):
    saved = completed("client: Müller\naccept: {encoding-assumed: The letters are right}").encode("cp1252")
    result = checked(tmp_path, saved)
    assert (result.findings, result.plan.client) == ((), "Müller")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# Nothing yet\n\n", "empty"),
        (b"- a\n- b\n", "a list or plain text"),
        (b"PK\x03\x04\x14\x00", "not plain text"),
        (b"{\\rtf1\\ansi client: a}", "not plain text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "known encoding"),
        ("client: Müller\n".encode() + "owner: Büro\n".encode("cp1252"), "mixes"),
        ("client: Клиент\n".encode("cp1251"), "not in UTF-8"),
        ("client: Müller\n".encode("mac-roman"), "not in UTF-8"),
        ("client: A\n".encode("utf-8-sig") + "owner: Büro\n".encode("cp1252"), "mixes"),
        ("client: お問い合わせ、\n".encode("shift-jis"), "known encoding"),
    ],
)
def test_what_is_no_plan_gets_one_message_with_the_cause(tmp_path, content, cause):
    (finding,) = checked(tmp_path, content).findings
    assert cause in finding.message


def alias_bomb():
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
    return "a0: &a0 [x]\n" + "".join(levels)


@pytest.mark.parametrize(
    "content",
    [
        "#" * (limits.FILE_BYTES + 1),
        "notes: " + "[" * 400_000,
        "notes: " + "{a: " * 200_000,
        "- " * 400_000,
        alias_bomb(),
        "hosts: [" + "a," * limits.VALUES + "]",
        completed("notes: " + "x" * (limits.TEXT_CHARACTERS + 1)),
        completed("events:\n" + "".join(another(f"e{n}") for n in range(limits.EVENTS + 1))),
        f"no_pixel_on: [{','.join(f'/p{n}' for n in range(limits.PATHS + 1))}]",
    ],
    ids=["bytes", "lists", "maps", "blocks", "aliases", "values", "text", "events", "paths"],
)
def test_past_a_limit_it_is_refused(tmp_path, content):
    (finding,) = checked(tmp_path, content).findings
    assert finding.rule == "over-limit"


def test_the_most_events_allowed_are_read(tmp_path):
    events = (
        another(f"e{n}", when=f"{{wpforms: {n}}}", after=f"e{n - 1}" if n else "[]")
        for n in range(limits.EVENTS)
    )
    result = checked(tmp_path, completed("events:\n" + "".join(events)))
    assert (result.findings, len(result.plan.events)) == ((), limits.EVENTS)


def test_an_endless_list_of_problems_is_cut_off(tmp_path):
    found = checked(tmp_path, "".join(f"k{n}: 1\nk{n}: 2\n" for n in range(5000))).findings
    assert len(found) == limits.FINDINGS + 1
    assert any("Reading stopped" in finding.message for finding in found)


def test_an_alias_inside_its_own_anchor_is_refused(tmp_path):
    (finding,) = checked(tmp_path, completed("notes: &a [*a]")).findings[1:]
    assert "alias" in finding.message


def test_what_is_not_a_file_is_named(tmp_path):
    plans = write_project(tmp_path, {}) / "plans"
    (plans / "folder.yaml").mkdir()
    (plans / "link.yaml").symlink_to("gone")
    os.mkfifo(plans / "pipe.yaml")
    (plans / "notepad.yaml.txt").write_text("")
    for passed_over in ("~$lock.yaml", ".hidden.yaml", "_draft.yaml", "README.md"):
        (plans / passed_over).write_text("")
    assert [(found.file, found.rule) for found in check_project(Project.at(tmp_path))] == [
        (f"plans/{name}", "unreadable-file")
        for name in ("folder.yaml", "link.yaml", "notepad.yaml.txt", "pipe.yaml")
    ]


@pytest.mark.parametrize(
    ("stem", "slug"),
    [
        ("acme_2", "acme_2"),
        ("Müller & Söhne", "mueller-soehne"),
        ("Mu\u0308ller", "mueller"),
        ("Café d'Or", "cafe-dor"),
        ("日本", "client-c7b7cdcc"),
    ],
)
def test_any_file_name_gives_a_safe_slug_and_finds_its_client(tmp_path, stem, slug):
    project = Project.at(write_project(tmp_path, {stem: completed("")}))
    for typed in (slug, stem, stem.upper(), f"{stem}.yaml", f"plans/{stem}.yaml"):
        plan, _ = load_client(project, typed)
        assert (plan.slug, plan.path) == (slug, slug)


def test_a_file_name_that_is_not_utf_8_is_printed(tmp_path):
    write_project(tmp_path, {os.fsdecode(b"m\xfcller"): completed("pixel: 1")})
    result = pixelplan(tmp_path, "check")
    assert result.stderr.startswith("plans/m\ufffdller.yaml:1:8: error:")


def test_an_unknown_client_gets_a_suggestion(tmp_path):
    with pytest.raises(WrongCallError, match="Did you mean `northside`"):
        load_client(Project.at(write_project(tmp_path, {"northside": ""})), "nortside")


def test_two_files_with_one_slug_clash(tmp_path):
    plans = {"Müller": completed("path: a"), "mueller": completed("path: b\npixel: 1000000000000001")}
    assert [(found.rule, found.fix) for found in project_findings(tmp_path, plans)] == [
        ("shared-path", "Rename one of the files.")
    ] * 2
