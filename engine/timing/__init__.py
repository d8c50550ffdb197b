"""Edges to presses, and who was first."""
