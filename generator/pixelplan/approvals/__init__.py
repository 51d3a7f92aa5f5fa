"""Internal: sign-off, and what has changed since."""
