"""Month to month: what changed, whether earlier lists were right, and whether the contacts worked."""
