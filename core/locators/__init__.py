"""Pointing at elements in a way that holds on other pages."""
