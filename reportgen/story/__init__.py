"""Findings and templates in, a Story out: choose the wording, fill it, and record what was said."""
