"""The judging thread, and the main one beside it."""
