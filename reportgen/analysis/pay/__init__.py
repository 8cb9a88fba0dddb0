"""Pay equity: the gap, what accounts for it, where it sits and what closing it costs."""
