"""Publishing events as a folder of static pages."""
