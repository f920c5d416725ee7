"""The board: picture, tiles, lives and keyboard."""
