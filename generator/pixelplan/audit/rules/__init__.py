"""Judges what the visitors saw, in the ways that requests alone cannot show."""
