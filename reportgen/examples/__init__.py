"""Seeded synthetic tables with a planted truth. Each module has `generate(rows, seed)`."""
