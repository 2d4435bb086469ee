"""Finding the rows of a page's lists. Proposals and marks both choose among these."""
