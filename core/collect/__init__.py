"""Collecting a site: which links to follow, fetching them, and telling whether a page has changed."""
