"""Who may be on the list, and what the list carries."""

from pydantic import NonNegativeInt

from reportgen.config.fields import File, Names, Section


class Contacts(Section):
    carry: Names = ()
    """Columns to copy into the list as they stand in the file, such as a name or a phone number."""
    do_not_contact: File | None = None
    """A file of ids that are never listed."""
    cool_down: NonNegativeInt | None = None
    """For how many months someone who was selected stays off the list. By default, while their outcome is still open
    on a list with a control group."""
