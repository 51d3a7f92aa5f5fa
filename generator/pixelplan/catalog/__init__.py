"""Holds facts: Meta's events, triggers, consent platforms, currencies and personal data."""
