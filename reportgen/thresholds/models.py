"""Thresholds for comparing models, for ranges and for explaining."""

RESAMPLES = 400
RESAMPLED_ROWS = 10_000
"""Beyond this, a range takes its width from a weighted sample of about this many rows."""

CUT_POINTS = 24
"""About how many thresholds are tried on a numeric column."""
ALWAYS_ROUND_UP_TO = 12
"""Whole numbers this small are all natural thresholds: 2 tickets, 6 months."""
QUANTILE_ROWS = 50_000
