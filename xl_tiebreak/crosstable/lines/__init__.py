"""Cutting lines of text into cells, for text files and for text that was pasted into a sheet."""
