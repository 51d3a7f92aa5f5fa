"""What counts as a report to somebody's statistics, and as a page that cannot be judged."""

import pytest

from pixelplan.audit.obstacles import obstacle_on
from pixelplan.audit.pages import likely_pages
from pixelplan.audit.trackers import is_tracking
from pixelplan.verify.address import Address


@pytest.mark.parametrize(
    ("address", "body", "tracks"),
    [
        ("https://www.google.co.uk/ads/ga-audiences?t=sr", "", True),
        ("https://www.google.com/ccm/collect?en=page_view", "", True),
        ("https://analytics.google.com/g/collect", "", True),
        ("https://data.shop.example/g/collect?v=2", "", True),
        ("https://data.shop.example/data?v=2&event=lead", "", True),
        ("https://shop.example/px/tr?ev=Lead&id=1000000000000009", "", True),
        ("https://shop.example/wp-admin/admin-ajax.php", "action=pys_api_event&pixel=facebook", True),
        ("https://www.googletagmanager.com/gtag/js?id=G-1", "", False),
        ("https://www.google.com/recaptcha/api.js", "", False),
        ("https://www.google.com/maps/embed?pb=1", "", False),
        ("https://shop.example/wp-admin/admin-ajax.php", "action=wpforms_submit", False),
        ("https://shop.example/products?id=7&ev=1", "", False),
    ],
)
def test_tracking(address, body, tracks):
    assert is_tracking(Address.of(address), body) is tracks


@pytest.mark.parametrize(
    ("status", "headers", "title", "kind"),
    [
        (200, {}, "404 Main Street | Example Dental", None),
        (200, {}, "Just a moment of your time", None),
        (200, {}, "Lost and found", None),
        (200, {}, "404 – Example Shop", "gone"),
        (200, {}, "Seite nicht gefunden", "gone"),
        (410, {}, "", "gone"),
        (500, {}, "", "broken"),
        (429, {}, "", "closed"),
        (202, {"sg-captcha": "challenge"}, "", "closed"),
        (404, {}, "Attention Required! | Cloudflare", "closed"),
    ],
)
def test_obstacles(status, headers, title, kind):
    obstacle = obstacle_on(status, headers, [title], "")
    assert (obstacle and obstacle.kind) == kind


def test_only_plain_links_that_sound_like_a_form_are_followed():
    links = {
        "/blog/": "Blog",
        "/about/contact-us/": "",
        "/x/": "Get a quote",
        "/contact/?add-to-cart=1": "",
        "/booking/cancel/7": "",
        "/price-estimate.pdf": "",
        "/terminos": "Términos",
    }
    found = likely_pages([(f"https://contact.example{path}", text) for path, text in links.items()])
    assert [page.name for page in found] == [
        "https://contact.example/x/",
        "https://contact.example/about/contact-us/",
    ]
