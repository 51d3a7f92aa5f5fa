"""Checks the requests that a browser made against a plan."""
