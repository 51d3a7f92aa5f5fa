"""Rewrites what the manual derives from the code. `make docs` runs it.

Any page can hold a table between `<!-- table: NAME -->` and `<!-- end -->`.
"""

import re

from manual.catalogue_tables import catalogue_tables
from manual.key_tables import key_tables
from manual.rule_reference import rules_page
from support.projects import ROOT

DOCS = ROOT / "docs"
TABLE = re.compile(r"<!-- table: ([a-z ]+) -->.*?<!-- end -->", re.DOTALL)


def tables():
    return catalogue_tables() | key_tables()


def derived_pages():
    """Gives each derived page's text as it should be, by file."""
    fresh = tables()
    texts = {page: page.read_text("utf-8") for page in sorted(DOCS.rglob("*.md"))}
    filled = {
        page: TABLE.sub(lambda found: f"<!-- table: {found[1]} -->\n{fresh[found[1]]}<!-- end -->", text)
        for page, text in texts.items()
        if TABLE.search(text)
    }
    return {**filled, DOCS / "rules.md": rules_page()}


if __name__ == "__main__":
    for page, text in derived_pages().items():
        page.write_text(text, "utf-8")
