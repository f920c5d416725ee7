"""The catalogue of word lists, lists that have been opened, and what words mean."""
