"""A run's settings: YAML and flags in, a validated Config out."""
