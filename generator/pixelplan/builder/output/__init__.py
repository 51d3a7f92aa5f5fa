"""Puts built folders in place without losing a file, and says which of them are published."""
