"""Names under which readers look for a client's pages, besides those in the navigation."""

_OTHER_NAMES = {
    "en": {
        "index.md": "Overview Home",
        "compare.md": "Comparison Compare",
        "sign-off.md": "Sign-off Signoff",
        "install.md": "Installation Setup",
        "consent.md": "Consent",
        "test.md": "Testing Checklist",
    },
    "de": {"index.md": "Übersicht Startseite", "sign-off.md": "Abnahme", "test.md": "Checkliste"},
}


def other_page_names(language: str) -> dict[str, str]:
    """By page. English names work on every site, since a client's developer may know only those."""
    own = {} if language == "en" else _OTHER_NAMES.get(language, {})
    return {page: f"{names} {own.get(page, '')}".strip() for page, names in _OTHER_NAMES["en"].items()}
