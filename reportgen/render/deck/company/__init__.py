"""A company PowerPoint template, read as it is."""
