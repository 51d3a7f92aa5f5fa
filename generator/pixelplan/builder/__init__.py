"""Builds the sites of a project: check, find what is stale, make, install, record."""
