"""The sentences that the window shows and speaks."""
