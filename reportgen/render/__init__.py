"""A Story in, documents out. Nothing here computes or words anything."""
