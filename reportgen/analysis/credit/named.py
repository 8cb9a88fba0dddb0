"""Columns that the config names."""

from reportgen.data.dataset import Dataset
from reportgen.errors import InputError


def named_column(dataset: Dataset, name: str, setting: str) -> str:
    """The file's spelling of a column that describes an application."""
    column = dataset.find(name, setting)
    if column == dataset.target:
        raise InputError(f"{setting}: '{column}' is the outcome. Name a column that is known when someone applies.")
    return column
