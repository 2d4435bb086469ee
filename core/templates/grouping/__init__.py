"""Sorting pages into groups of one layout, and finding what identifies each group."""
