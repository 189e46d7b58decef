"""FIDE's Tournament Report File, in the versions of 2016 and 2026."""
