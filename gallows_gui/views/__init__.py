"""Widgets. They draw what the model says and emit what the user does, and hold no rules."""
