"""The one table reader, for data, rosters and responses."""
