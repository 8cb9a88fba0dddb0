"""The Story as a PowerPoint deck."""
