"""Loads a project and applies the rules to it."""
