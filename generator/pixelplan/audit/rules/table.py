"""Lists the rules on sites. Their names are part of `audit`'s JSON, and `accept` takes none."""

from pixelplan.audit.rules import actions, banner, block, forms, pages, targets

SITE_RULES = (
    pages.SITE_UNREACHABLE,
    block.NO_BLOCK,
    block.OUTDATED_BLOCK,
    block.SECOND_BASE_CODE,
    block.HOST_NOT_IN_PLAN,
    block.BLOCKED_BY_POLICY,
    block.LIBRARY_NOT_LOADED,
    banner.GATE_NEVER_OPENS,
    banner.YES_BEFORE_ANSWER,
    banner.BANNER_NOT_FOUND,
    pages.PAGE_GONE,
    targets.NOT_ON_ITS_PAGE,
    actions.ACTION_NOT_COUNTED,
    actions.COUNTED_WITHOUT_ACTION,
    actions.STEP_FAILED,
    targets.SILENT_FORM,
    actions.COUNTED_ON_LOAD,
    banner.BUTTON_NOT_SEEN,
    pages.PAGE_NOT_SEEN,
    targets.NOT_FOUND,
    forms.UNPLANNED_FORM,
)

EXAMPLE_PLAN = """\
client: Example Shop
pixel: 1000000000000009
hosts: [shop.example]
staging: {hosts: [staging.shop.example], pixel: 1000000000000008}
consent: manual
owner: Marketing
events:
  quote: {send: Lead, when: {wpforms: 412}, on_pages: [/quote], means: The form was accepted.}
  tap: {send: Contact, when: phone_link, means: A phone link was tapped.}
  signup: {send: CompleteRegistration, when: {thank_you_page: /thanks}, means: An account was created.}
"""
EXAMPLE_SITE = """\
/: [block] [banner] [phone link]
/quote: [block] [banner] [form 412]
/thanks: [block] [banner]
"""
"""The plan and the site that each rule's examples change."""
