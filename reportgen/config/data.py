"""Where the table is and how to read it."""

from reportgen.config.fields import File, Names, Section


class Data(Section):
    path: File | None = None
    """The table, relative to this file."""
    target: str | None = None
    """The column to predict."""
    positive: Names = ()
    """The target's value, or values, that count as the event."""
    id: str | None = None
    """The column that identifies a person. Detected when left out."""
    exclude: Names = ()
    """Columns to keep out of the models."""
    include: Names = ()
    """Columns to use although a guard would set them aside."""
    test: File | None = None
    """A held-out file made elsewhere."""
    score: File | None = None
    """The people to act on now."""
    period: str | None = None
    """The column that dates each row, in a table of several months."""
    window: str | None = None
    """How long the outcome takes to be known, such as 3 months."""
