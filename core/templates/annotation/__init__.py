"""What a site learns from the roles and labels that the analyst gives."""
