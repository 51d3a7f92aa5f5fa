"""Writes the Markdown pages of the client sites and the front site."""
