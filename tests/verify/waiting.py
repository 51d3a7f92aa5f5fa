"""Waits for a browser's hits to end, so that its recording holds them."""

from support.hits import ENDPOINT


def hit_waiter(page, web):
    """Gives a function that waits until that many hits have ended since this call."""
    ended = []
    for name in ("requestfinished", "requestfailed"):
        page.context.on(name, lambda request: ended.append(request.url))

    def settle(hits):
        for _ in range(1500):
            if sum(url.startswith(ENDPOINT) for url in ended) >= hits:
                return
            page.wait_for_timeout(20)
        raise AssertionError(f"Waited in vain for {hits} hits: {web.requests}")

    return settle
