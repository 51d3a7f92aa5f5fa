"""Lists the rules that the reader reports."""

from pixelplan.reader import format_rules
from pixelplan.reader.keys import (
    agency,
    brand,
    inside_text,
    numbers,
    params,
    plans,
    record,
    selectors,
    send,
    triggers,
    web,
    words,
)
from pixelplan.reader.yaml import decoding, tokens, tree

READER_RULES = (
    format_rules.UNREADABLE_FILE,
    format_rules.YAML_SYNTAX,
    format_rules.DUPLICATE_KEY,
    record.UNKNOWN_KEY,
    format_rules.MISSING_KEY,
    format_rules.BAD_VALUE,
    numbers.AMBIGUOUS_NUMBER,
    params.BAD_PARAMETER,
    brand.BAD_LOGO,
    plans.NEWER_FORMAT,
    agency.NEWER_PROJECT,
    format_rules.OVER_LIMIT,
    send.MISSPELT_STANDARD_NAME,
    send.STANDARD_NAME_AS_CUSTOM,
    send.CUSTOM_NAME_TOO_LONG,
    numbers.BAD_AMOUNT,
    numbers.UNKNOWN_CURRENCY,
    tokens.ACCESS_TOKEN,
    triggers.FORM_WITHOUT_ID,
    words.TEXT_BECAME_COMMENT,
    tree.TEXT_BECAME_ANCHOR,
    inside_text.KEY_INSIDE_TEXT,
    words.COMMA_SPLIT_SENTENCE,
    decoding.GARBLED_TEXT,
    decoding.ENCODING_ASSUMED,
    web.ADDRESS_PART_IGNORED,
    selectors.SELECTOR_PART_IGNORED,
)
