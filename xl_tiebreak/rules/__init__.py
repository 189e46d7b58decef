"""FIDE Handbook C.07, a module for each family of articles. No I/O, and no words for users."""
