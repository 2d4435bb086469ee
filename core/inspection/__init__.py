"""What can be shown and asked of one extracted page. Nothing here reads or writes a project."""
