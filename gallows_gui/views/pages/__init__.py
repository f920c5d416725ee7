"""The pages that lie over the board, each until the player goes back."""
