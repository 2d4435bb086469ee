"""An edit is the one thing that an analyst does to a page's selection, there or through its template."""
