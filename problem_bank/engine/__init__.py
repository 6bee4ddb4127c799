"""The regression engine: a fit of raw data, and textbook formulas that derive one value from others."""
