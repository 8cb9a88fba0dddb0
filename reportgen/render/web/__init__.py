"""The brief and the report: HTML from the layouts in templates/layout/, and PDFs printed from it."""
