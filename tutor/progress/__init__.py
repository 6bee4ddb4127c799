"""The attempt log, and the mastery that is derived from it."""
