"""Writes the plan and the approval files that the rules on approvals show as examples."""

from pixelplan.approvals.record import checksum_of_data

EXAMPLE_PLAN = """\
# In plans/shop.yaml:
client: Example Shop
pixel: 1000000000000009
hosts: [shop.example]
consent: manual
owner: Marketing
publish: listed
events:
  quote: {send: Lead, when: {wpforms: 31}, means: A form was sent.}
"""
"""The plan that stands beside each example."""


def example_file(
    slug: str = "shop",
    client: str = "Example Shop",
    pixel: str = "1000000000000009",
    host: str = "shop.example",
) -> str:
    """Writes a short approval file with a true checksum, under a comment that names it."""
    quote = {"title": "Quote", "send": "Lead", "means": "A form was sent.", "pixel": pixel, "hosts": [host]}
    return f"""\
# In plans/approvals/{slug}.yaml:
format: 1
approvals:
- date: '2026-03-02'
  by: Dana Example
  client: {client}
  events:
    quote: {{title: Quote, send: Lead, means: A form was sent., pixel: '{pixel}', hosts: [{host}]}}
  checksum: {checksum_of_data({"quote": quote})}
"""
