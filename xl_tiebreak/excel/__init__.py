"""Excel through xlwings: the cell functions, the buttons and the add-in."""
