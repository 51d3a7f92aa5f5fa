"""Defines the frozen model of a plan, and the project that holds plans. It imports no parser."""
