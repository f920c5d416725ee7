"""Actions and dialog flows: what the user asks for becomes a call on the model."""
