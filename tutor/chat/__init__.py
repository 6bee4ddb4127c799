"""The conversation: text in, blocks out. It knows nothing of the screen."""
