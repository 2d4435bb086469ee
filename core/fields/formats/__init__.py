"""The format of a column: how its numbers and dates are written, and how that is worked out."""
