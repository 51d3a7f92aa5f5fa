"""Internal: what each value of a plan may look like. Both the reader and the JSON Schema follow from it."""
