"""Run folders: what is written to them, and reading them back."""
