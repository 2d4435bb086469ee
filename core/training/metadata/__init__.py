"""Training of the choice among titles, authors and dates."""
