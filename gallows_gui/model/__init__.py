"""The live game, what is derived from it, and the background work for both."""
