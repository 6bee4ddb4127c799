"""Marking a spreadsheet of a class's answers against the stored assignment."""
