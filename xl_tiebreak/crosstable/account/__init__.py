"""Accounting for every cell: whatever looks like a result is counted, or named in a warning or a refusal."""
