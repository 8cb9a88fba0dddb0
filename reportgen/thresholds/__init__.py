"""Every threshold of the method, by topic. They are defaults chosen by judgement."""

CONFIDENCE = 0.95
"""The coverage of every range."""
MIN_ROWS = 50
MIN_RARER_OUTCOME = 30
"""With fewer rows or fewer of the rarer outcome, the verdict is too_few and nothing is trained."""
SMALLEST_CELL = 5
"""No amount is shown for fewer people than this."""
