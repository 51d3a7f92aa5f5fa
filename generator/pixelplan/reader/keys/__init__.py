"""Defines the keys of format 1. Both the reader and the JSON Schema follow from them."""
