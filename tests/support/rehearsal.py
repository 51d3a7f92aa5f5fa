"""Opens and presses the "Try it" panels of a built site."""

from playwright.sync_api import expect


def panels(web, site):
    """For a fixture: yields a function that opens a panel, and then checks that nothing left the site."""
    web.serve_folder("https://agency.example/", site)
    page = web.context.new_page()

    def panel(client, key):
        page.goto(f"https://agency.example/clients/{client}/events/{key}.html")
        return page.locator(".rehearsal")

    yield panel
    assert [url for url in web.requests if not url.startswith("https://agency.example/")] == []
    assert web.errors == []


def press(panel, *buttons):
    """What the panel says to each press."""
    before = panel.locator("li").count()
    for button in buttons:
        panel.get_by_role("button", name=button, exact=True).dispatch_event("click")
    expect(panel.locator("li")).to_have_count(before + len(buttons), timeout=30_000)
    return [" ".join(text.split()) for text in panel.locator("li > div").all_inner_texts()[before:]]
