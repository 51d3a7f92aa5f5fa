"""Writes the files that a new project or a new client starts with, and renews them in an upgrade."""
