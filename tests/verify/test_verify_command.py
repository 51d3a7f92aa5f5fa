"""What `verify` prints, and how it ends."""

import json
import re

import pytest
from click.testing import CliRunner

from pixelplan.cli.main import main
from support.projects import event, plan, write_project
from verify.hars import SITE, entry, hit, opened

PLAN = plan(
    events={
        "inquiry": event(params={"topic": {"one_of": ["sales", "help"], "optional": True}}),
        "tap": event(send="Contact", when="phone_link"),
        "won": event(send={"custom": "Won"}, when={"crm": "Won"}),
    }
)


@pytest.fixture
def verify(tmp_path):
    def run(entries, *options):
        timed = [
            {"startedDateTime": f"2026-05-04T10:{n:02}:00+02:00", **one} for n, one in enumerate(entries)
        ]
        (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": timed}}))
        project = str(write_project(tmp_path, {"acme": PLAN}))
        arguments = ["--project", project, "verify", "acme", str(tmp_path / "a.har"), *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def test_the_report(verify):
    result = verify(
        [*opened("/quote"), hit("Lead", "/quote", {"topic": "help"}), *[hit("lead", "/b?x=1")] * 2]
    )
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "Test Client, consent granted",
        "5 requests, 4 hits, 1 PageView on the plan's pixel",
        "",
        "Action   Sent as  Hits  Result",
        "inquiry  Lead     1     passed",
        "    10:02:00 UTC+02:00  client.example/quote  with topic",
        "tap      Contact  0     not seen",
        "won      Won      -     not sent by the browser",
        "",
        'error: "lead" was sent. The plan has Lead. [misspelt-event]',
        "  at: 10:03:00 UTC+02:00  client.example/b?***  (2 times)",
        "  fix: Use the plan's spelling. Meta takes any other for a separate event.",
        "",
        "Failed: 1 error. Not seen, and so not checked: tap.",
    ]


def test_json_has_the_time_and_the_page_of_each_finding(verify):
    report = json.loads(verify([*opened(), hit("Donate", "/give")], "--format", "json").stdout)
    assert report["findings"] == [
        {
            "severity": "error",
            "rule": "unplanned-event",
            "message": "Donate was sent, and is not in the plan.",
            "time": "2026-05-04T10:02:00.000+02:00",
            "page": "client.example/give",
            "actions": [],
            "count": 1,
            "fix": "Remove it from the site, or add it to the plan.",
        }
    ]


def test_github_gets_an_annotation_for_each_finding(verify):
    result = verify([*opened(), hit("Donate", "/give")], "--format", "github")
    annotation, conclusion = result.stdout.splitlines()
    assert re.fullmatch(r"::error file=.*a\.har,.*title=unplanned-event::Donate was sent.*", annotation)
    assert "10:02:00 UTC+02:00  client.example/give" in annotation
    assert (result.exit_code, conclusion.startswith("Failed: 1 error.")) == (1, True)


@pytest.mark.parametrize("options", [[], ["--format", "json"], ["--consent", "refused"]])
def test_no_report_repeats_personal_data_or_control_characters(verify, tmp_path, options):
    email, phone = "joanna.doe@mail.example", "+1 555 867 5309"
    entries = [
        *opened(f"/?name=Joanna&tel={phone}#{email}", rl=f"{SITE}/?e={email}"),
        *opened(f"/users/{email.replace('@', '%2540')}/15558675309;name=Joanna"),
        *opened("https://joanna:5309@client.example/"),
        hit(
            "Lead",
            cd={"topic": "Joanna Doe", "first_name": "Joanna", email: phone},
            eid=email,
            **{"ud[em]": email},
        ),
        hit("Lead", cd={"topic": phone}, id=email),
        hit("Lead", cd={"topic": "8675309"}, id="15558675309"),
        hit(f"Signup {email} {phone}\x1b[2J"),
        entry(f"https://graph.facebook.com/{email}?q=Joanna"),
    ]
    result = verify(entries, *options)
    assert "personal-data" in result.stdout
    assert not re.findall(r"(?i)joanna|doe\b|5309|\x1b|u001b", result.output)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.har", "plans"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--expect", "inquiry"], "not KEY=N"),
        (["--expect", "inquiry=-1"], "not KEY=N"),
        (["--expect", "inquiry=1", "--expect", "inquiry=2"], "two different counts"),
        (["--expect", "inqiry=1"], "Did you mean inquiry?"),
        (["--expect", "Lead=1"], "Did you mean inquiry?"),
        (["--expect", "won=1"], "no recording can show it"),
        (["second.har"], "one recording at a time"),
    ],
)
def test_a_wrong_call(verify, options, words):
    result = verify(opened(), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_an_unreadable_recording_is_not_a_verdict(verify):
    result = verify([], "--consent", "refused")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "holds no requests" in result.stderr
