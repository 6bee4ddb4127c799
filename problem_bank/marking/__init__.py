"""Reading what a student types, and judging it."""
