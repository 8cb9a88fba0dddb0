"""The private-use characters that stand in for something while a text is being made. None reaches a document."""

import re

LIST_COMMA, LIST_END = "\ue000", "\ue001"
"""The language's own ", " and " and "."""
LOW, HIGH, ROWS = "\ue002", "\ue003", "\ue004"
"""Slots for numbers, in a phrase that is worded once and filled many times."""
FIRST_TOKEN = 0xF0000
TOKEN = re.compile("([\U000f0000-\U0010fffd])")
"""One printed fact."""
