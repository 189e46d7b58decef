"""From cells to a tournament: find the table, read its notation, and check it against itself."""
