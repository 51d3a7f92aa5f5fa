"""Turns a file's bytes into a tree that knows its positions."""
