"""Serves the sites on loopback, and notices when their sources change."""
