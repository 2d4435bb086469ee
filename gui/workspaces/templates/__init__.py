"""What the Templates workspace shows beside the page."""
