"""What the Table workspace shows beside the page."""
