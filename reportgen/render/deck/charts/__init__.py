"""Native, editable charts."""
