"""The company's look."""

from reportgen.config.fields import File, Section


class Brand(Section):
    pptx: File | None = None
    """The company's PowerPoint template, .pptx or .potx."""
    logo: File | None = None
    """A PNG or JPEG logo."""
    confidentiality: str | None = None
    """A line for the foot of every slide and page."""
