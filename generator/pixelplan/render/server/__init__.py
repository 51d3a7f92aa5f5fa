"""Writes the Conversions API examples."""
