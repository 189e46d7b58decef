"""Saved web pages. Nothing that a page links to is fetched, and no script is run."""
