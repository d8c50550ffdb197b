"""The wiring check."""
