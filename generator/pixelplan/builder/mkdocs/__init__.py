"""Turns rendered sources into a site. No other part of a build knows MkDocs."""
