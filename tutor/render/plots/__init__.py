"""Plot descriptions, drawn."""
