"""What one cell says: a result, an opponent or a heading."""
