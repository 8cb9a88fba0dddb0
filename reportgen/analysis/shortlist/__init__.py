"""The list of people to contact, and its value."""

from reportgen.analysis.shortlist.choice import analyse

__all__ = ["analyse"]
