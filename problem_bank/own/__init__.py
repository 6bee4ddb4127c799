"""A user's own problem: reading its givens, checking them, and working it."""
