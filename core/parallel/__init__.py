"""Sharing work among processes. It knows nothing of what the work is."""
