"""Translates text, and formats numbers, money and dates."""
