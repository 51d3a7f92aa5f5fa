"""The table of rules. docs/rules.md and the names that `accept` takes follow from it."""

from pixelplan.rules import (
    acceptance,
    consent,
    format_faults,
    guessable_paths,
    money,
    names,
    notes,
    privacy,
    reading,
    settings,
    stray_files,
    thank_you_pages,
    wording,
)
from pixelplan.rules import between_clients as across
from pixelplan.rules import double_counting as doubles
from pixelplan.rules import trigger_data as supply
from pixelplan.rules.rule import Rule

_RULES = (
    *format_faults.FORMAT_RULES,
    *reading.READING_RULES,
    names.registration_from_instant_form,
    names.early_trigger,
    names.schedule_without_place,
    names.custom_name_near_standard,
    wording.tap_described_as_call,
    wording.submission_described_as_qualified,
    wording.call_duration_outside_our_rule,
    wording.application_sent_as_lead,
    money.purchase_without_value,
    money.estimated_purchase,
    money.value_and_estimate,
    money.value_without_currency,
    money.real_value_on_lead,
    money.currency_not_listed,
    privacy.personal_data,
    privacy.sensitive_wording,
    consent.category_not_marketing,
    supply.no_shared_id,
    supply.trigger_cannot_supply,
    doubles.two_actions_on_one_signal,
    doubles.conversation_counted_twice,
    doubles.actions_look_alike,
    thank_you_pages.booking_page_withheld,
    thank_you_pages.counted_twice_across_domains,
    notes.note_without_source,
    notes.note_without_owner,
    notes.unknown_stage,
    notes.stage_cycle,
    notes.diagnostic_goal,
    settings.setting_without_effect,
    settings.event_never_fires,
    settings.staging_mixed_with_live,
    settings.placeholder_pixel,
    guessable_paths.guessable_path,
    stray_files.FILE_PASSED_OVER,
    across.SHARED_PATH,
    across.SHARED_PIXEL,
    acceptance.BAD_ACCEPTANCE,
    acceptance.NEEDLESS_ACCEPTANCE,
)

RULES: dict[str, Rule] = {rule.name: rule for rule in _RULES}
