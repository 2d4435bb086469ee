"""Collecting into a project: a collection's plan, its runs, and what they report."""
