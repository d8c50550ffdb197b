"""Dealt, refereed and simulated games."""
