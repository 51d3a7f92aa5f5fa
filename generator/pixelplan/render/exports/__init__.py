"""Writes a plan as sheets and data."""
