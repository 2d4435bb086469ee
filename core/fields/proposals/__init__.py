"""Proposing a page's lists and values without any marks."""
