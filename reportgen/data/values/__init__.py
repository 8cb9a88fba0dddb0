"""From cells to typed, cleaned columns."""
