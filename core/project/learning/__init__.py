"""Sorting a project's pages into templates, and teaching the templates from them."""
