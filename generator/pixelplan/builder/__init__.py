"""Internal: builds rendered sources with MkDocs, swaps them in and deploys them."""
