"""Reads a file into a plan, and reports what it cannot read."""
