"""Parses arguments, prints and sets exit codes."""
