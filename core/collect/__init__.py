"""Collecting a site: reading its lists, fetching its pages, and judging what has changed."""
