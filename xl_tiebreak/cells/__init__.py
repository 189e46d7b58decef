"""A spreadsheet as values: cells, sheets and workbooks, the same for every host."""
