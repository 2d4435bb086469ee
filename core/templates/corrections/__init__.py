"""The analyst's corrections of single pages, and the rules that they become."""
