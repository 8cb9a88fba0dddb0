"""Records what the documents say, and checks the finished files against it."""
