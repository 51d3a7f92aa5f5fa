"""Describes problems to users: findings, and "did you mean"."""
