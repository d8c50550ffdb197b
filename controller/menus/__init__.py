"""Menu pages, as data."""
