"""Records sign-offs, and finds what has changed since."""
