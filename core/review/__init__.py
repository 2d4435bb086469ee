"""What the analyst did to a page, and the document that follows from it and from the templates."""
