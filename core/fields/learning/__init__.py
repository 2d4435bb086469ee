"""Learning field rules and record rules from marks."""
