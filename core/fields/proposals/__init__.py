"""Lists and values that a page offers with no marks."""
