"""Templates as files: our own, and FiveFilters site configs."""
