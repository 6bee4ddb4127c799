"""The Textual screens. They hold no statistics and no marking, and import neither until after the first paint."""
