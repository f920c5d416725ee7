"""Proven bounds on the misses under perfect play. docs/solver.md says why each is sound."""
