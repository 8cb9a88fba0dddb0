"""Reads finished documents back, as whoever may have edited them left them."""
