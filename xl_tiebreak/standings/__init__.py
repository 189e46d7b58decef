"""From a Crosstable and the options to a ranking, and comparing that with the table's own."""
