"""Writes docs/rules.md from the rules themselves."""

import re
import textwrap

from pixelplan.approvals.examples import EXAMPLE_PLAN as APPROVED_PLAN
from pixelplan.approvals.rules import APPROVAL_RULES
from pixelplan.audit.rules.table import EXAMPLE_PLAN as AUDITED_PLAN
from pixelplan.audit.rules.table import EXAMPLE_SITE, SITE_RULES
from pixelplan.diagnostics.rule import BASES
from pixelplan.results.rules import CHECK_FILE_RULES
from pixelplan.rules.table import RULES
from pixelplan.verify.rules import EXAMPLE_PLAN as VISITED_PLAN
from pixelplan.verify.rules import RECORDING_RULES

_INTRODUCTION = """\
# Rules

<!-- `make docs` writes this page from the rules in the code. -->

When pixelplan finds a problem, it names the rule that was broken, such as `unknown-key`. Look that name up
here to see why the rule exists, with one example that breaks it and one that passes. Every example runs as a
test.

| Section | What is checked | By which commands |
|---|---|---|
| [Rules on plans](#rules-on-plans) | The YAML files that you write | `check` and `build` |
| [Rules on approvals](#rules-on-approvals) | The files that record a client's sign-off | `check`, `build`, \
`approve` and `diff` |
| [Rules on recorded checks](#rules-on-recorded-checks) | The files that hold the results of checks | \
`status`, and any command with `--record` |
| [Rules on recordings](#rules-on-recordings) | What a real site sent to Meta | `verify` and `audit` |
| [Rules on sites](#rules-on-sites) | What a browser finds on a real site | `audit` |

A finding is an error or a warning. An error makes the command fail with exit code 1. A warning is shown, and
the command goes on.

Each rule also has a basis, which tells you who asks for it:

- **Meta's requirement** comes from Meta's documentation or terms. None was tried against a live ad account.
- **Our advice** is what we recommend, so that the numbers mean what the plan says and visitors' data stays
  private.
- **The file's format** is about how a file must be written for pixelplan to read it.
"""

_PLANS = """\
## Rules on plans

[`pixelplan check`](commands.md#check) reports every problem in your plans in one run, and so does a build.
An error stops the build. If a warning in this section does not apply to your client, you can
[accept it with a reason](writing-plans.md#keep-a-warning-that-you-disagree-with).

Some rules judge the wording of an action. They read its `means`, its `title` and a custom event name, in
English and German. They skip `not_when`, and anything that a sentence denies. They work from lists of words,
so a plan that passes can still say or send something wrong.

Each example below is a part of a plan, unless a comment names another file.
"""

_APPROVALS = f"""\
## Rules on approvals

`pixelplan approve` records each sign-off in a file in `plans/approvals/`, which has the name of its plan.
These rules make sure that the file can be read and belongs to that plan. A file that breaks one is never
overwritten.

Each example below is an approval file that lies beside this plan:

```yaml
{APPROVED_PLAN}```
"""

_CHECKS = """\
## Rules on recorded checks

`--record` [stores a check's result](status.md) in a file in `plans/checks/`, which has the name of its plan.
A file that breaks one of these rules is never overwritten. A build only warns of it.
"""

_RECORDINGS = f"""\
## Rules on recordings

A recording is a browser's network log of a visit to the client's site, saved as a HAR file.
[`pixelplan verify`](verify.md) compares it with the plan. It looks mostly at hits: the requests that carry an
event to Meta.

Each example below is a visit to the site of this plan:

```yaml
{VISITED_PLAN}```

A real recording is too long to print, so an example has one line for each step. The steps follow each other
at once, and the visitor has given consent unless an `option` line says otherwise.

| Line | Meaning |
|---|---|
| `page /book` | The browser opens this page of `shop.example`, or a full address |
| `hit Lead` | The open page sends this event to the plan's live pixel |
| `hit Lead eid=A17` | The hit has further fields, named as in the browser's network log: `id` is the pixel, \
`eid` the event id, `cd[NAME]` a parameter, `rl` the referrer and `dpo` the data processing option |
| `load ADDRESS` | The page requests something else, such as a script |
| `wait 30` | This many seconds pass |
| `option --consent refused` | `verify` is run with this option |
| `plan other_pixels: true` | The plan has this key as well. Dots lead to a key inside another |

A remark in round brackets says how a request was sent, or what became of it.
"""

_SITES = f"""\
## Rules on sites

[`pixelplan audit`](audit.md) applies these rules to the pages that it visits, beside the rules on recordings.

Each example below is a change to this plan or to its site:

```yaml
{AUDITED_PLAN}```

```text
{EXAMPLE_SITE}```

| Line | Meaning |
|---|---|
| `/thanks: [block] [banner]` | The page holds these things, on every host |
| `/thanks: 404` | The page answers with this status |
| `option --submit` | `audit` is run with this option |
| `plan audit: ...` | The plan has this key as well. Dots lead to a key inside another |
"""


def rules_page():
    return "\n".join([
        _INTRODUCTION,
        *_section(_PLANS, RULES.values(), "yaml"),
        *_section(_APPROVALS, APPROVAL_RULES, "yaml"),
        *_section(_CHECKS, CHECK_FILE_RULES, "yaml"),
        # A rule on plans may have the same name, and each heading needs an anchor of its own.
        *_section(_RECORDINGS, RECORDING_RULES, "text", " (verify)"),
        *_section(_SITES, SITE_RULES, "text"),
    ])  # fmt: skip


def _section(introduction, rules, language, suffix=""):
    rows = (_row(rule, suffix) for rule in sorted(rules, key=lambda rule: rule.severity))
    yield introduction
    yield f"| Rule | Severity | Finds | Basis |\n|---|---|---|---|\n{''.join(rows)}"
    for rule in rules:
        yield _entry(rule, language, suffix)


def _row(rule, suffix):
    anchor = "-".join(re.findall(r"[\w-]+", rule.name + suffix))
    return f"| [`{rule.name}`](#{anchor}) | {rule.severity} | {rule.title} | {BASES[rule.basis]} |\n"


def _entry(rule, language, suffix):
    reason = f"{rule.severity.title()}. {BASES[rule.basis]}. {rule.reason}"
    text = "\n".join(map(_wrapped, reason.splitlines()))
    bad = rule.bad.replace("\x07", "<U+0007>")
    return f"### {rule.name}{suffix}\n\n{text}\n\n```{language}\n# Bad\n{bad}\n# Good\n{rule.good}```\n"


def _wrapped(line):
    indent = "  " if line.startswith("- ") else ""
    return textwrap.fill(line, 118, subsequent_indent=indent, break_on_hyphens=False)
