"""Builds the page as static files, which run the same Python in the browser."""
