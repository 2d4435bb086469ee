"""Fetching from the web: requests, robots.txt, and which addresses may be reached."""
