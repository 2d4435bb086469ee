"""Everything that the model is told about a page."""
