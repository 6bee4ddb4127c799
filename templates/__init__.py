"""Jinja page layouts. They arrange blocks, and hold no formulas."""
