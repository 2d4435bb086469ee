"""Edits: the changes that an analyst makes to a page's selection, directly or through its template."""
