"""Blocks, drawn for the terminal and for paper."""
