"""Turns a plan into a mapping of paths to content."""
