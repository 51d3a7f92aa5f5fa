"""Defines the rules, which find plans that measure the wrong thing."""
