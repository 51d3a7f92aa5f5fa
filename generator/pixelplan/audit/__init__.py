"""Drives a browser over a client's site, and hands its requests to the rules of `verify`."""
