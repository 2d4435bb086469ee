"""Pagers, and the articles and threads that they split over several pages."""
