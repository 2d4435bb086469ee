"""Tables and rows as a reader sees them."""
