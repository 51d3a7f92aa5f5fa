"""Keeps a plan's text as text, with one escaper for each kind of output."""
