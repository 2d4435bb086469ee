"""What a template learns from its sample pages and its accepted ones."""
