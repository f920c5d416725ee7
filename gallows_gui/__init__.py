"""Hangman that cheats without ever lying. Importing this package loads no Qt."""

__version__ = "1.0.0"
