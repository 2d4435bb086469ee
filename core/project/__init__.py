"""What an analyst can do to a project, and what that changed."""
