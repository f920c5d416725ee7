"""The panel that shows what goes on behind the scenes."""
