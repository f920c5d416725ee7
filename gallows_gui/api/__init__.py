"""The public functions. `gallows_gui` exports them."""
