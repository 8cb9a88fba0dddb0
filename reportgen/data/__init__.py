"""Read, type, clean and guard a table."""
