"""Internal: a browser's network log, checked against a plan."""
