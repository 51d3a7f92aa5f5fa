"""Stores the results of checks on clients' sites, in plans/checks/."""
