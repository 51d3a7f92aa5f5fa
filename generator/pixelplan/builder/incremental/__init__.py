"""Decides what a build may skip, from digests of its inputs and the record of the last build."""
