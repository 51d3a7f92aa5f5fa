"""Describes the consent platform Cookiebot."""

from pixelplan.catalog.evidence import Evidence
from pixelplan.catalog.platforms.kind import Buttons
from pixelplan.catalog.platforms.shared import banner

ENTRY = banner(
    "cookiebot",
    "Cookiebot",
    default_category="marketing",
    fixed_categories=True,
    script_attribute='data-cookieconsent="ignore"',
    evidence=Evidence.TRIED_ONCE,
    buttons=Buttons(
        accept=(
            "#CybotCookiebotDialogBodyLevelButtonLevelOptinAllowAll",
            "#CybotCookiebotDialogBodyButtonAccept",
        ),
        refuse=(
            "#CybotCookiebotDialogBodyLevelButtonLevelOptinDeclineAll",
            "#CybotCookiebotDialogBodyButtonDecline",
        ),
        accept_call="Cookiebot.submitCustomConsent(true, true, true);",
        refuse_call="Cookiebot.submitCustomConsent(false, false, false);",
    ),
)
