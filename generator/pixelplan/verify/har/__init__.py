"""Reads requests from a HAR file, the network log that a browser saves."""
