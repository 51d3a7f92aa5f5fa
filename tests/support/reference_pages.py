"""Derives the rule reference and the tables of keys in docs/.

To refresh them: PYTHONPATH=tests python -m support.reference_pages
"""

import re
import textwrap

from pixelplan.reader.keys.events import EVENT
from pixelplan.reader.keys.plans import AGENCY, PLAN
from pixelplan.rules.rule import BASES
from pixelplan.rules.table import RULES
from support.projects import ROOT

RULES_PAGE = ROOT / "docs" / "rules.md"
FORMAT_PAGE = ROOT / "docs" / "plan-format.md"
_RECORDS = {"plan": PLAN, "event": EVENT, "agency": AGENCY}
_INTRODUCTION = """\
# Rules

<!-- Derived from generator/pixelplan/rules/. Refresh: PYTHONPATH=tests python -m support.reference_pages -->

`pixelplan check [FILE...] [--strict] [--format text|json|github]` reports every problem in one run, as
does a build. An error stops the build and makes `check` exit with 1.
A warning makes it exit with 1 only under `--strict`.

| `--format` | Output |
|---|---|
| `text` | On stderr: file, line, column, the source line and a fix |
| `json` | On stdout: a list of `{rule, severity, file, line, column, message}`, the fix ending the message |
| `github` | On stdout: annotations for a pull request |

A warning can be accepted, in an event or for the whole plan. The client's pages show the reason.

```yaml
accept: {early-trigger: The booking widget gives no other signal}
```

Each rule says whose word it is: Meta's requirement, our advice, or the plan format. None was tried against
a live ad account. Rules on wording know English and German, and read `means`, `title` and a custom name,
but neither `not_when` nor a denial. They go by lists of words, so a plan that passes can still say or send
something wrong.
"""


def rules_page():
    parts = [_INTRODUCTION]
    for severity in ("error", "warning"):
        rules = [rule for rule in RULES.values() if rule.severity == severity]
        rows = (f"| [`{r.name}`](#{r.name}) | {r.title} | {BASES[r.basis]} |\n" for r in rules)
        parts.append(f"## {severity.title()}s\n\n| Rule | Finds | Basis |\n|---|---|---|\n{''.join(rows)}")
    parts.append(
        "## Reasons and examples\n\nAn example is part of a plan, or names its file. It runs as a test.\n"
    )
    parts += map(_section, RULES.values())
    return "\n".join(parts)


def _section(rule):
    reason = textwrap.fill(
        f"{rule.severity.title()}. {BASES[rule.basis]}. {rule.reason}", 118, break_on_hyphens=False
    )
    bad = rule.bad.replace("\x07", "<U+0007>")
    return f"### {rule.name}\n\n{reason}\n\n```yaml\n# Bad\n{bad}\n# Good\n{rule.good}```\n"


def format_page():
    def table(match):
        keys = _RECORDS[match[2]].keys.items()
        rows = (f"| `{name}` | {'**Required.** ' * key.required}{key.description} |\n" for name, key in keys)
        return f"{match[1]}| Key | Meaning |\n|---|---|\n{''.join(rows)}"

    return re.sub(r"(<!-- derived: (\w+) keys -->\n\n)(?:\|.*\n)*", table, FORMAT_PAGE.read_text("utf-8"))


if __name__ == "__main__":
    RULES_PAGE.write_text(rules_page(), "utf-8")
    FORMAT_PAGE.write_text(format_page(), "utf-8")
