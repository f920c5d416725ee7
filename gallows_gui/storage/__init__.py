"""Saved games and preferences."""
