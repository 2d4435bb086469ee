"""The bars above and below the workspaces."""
