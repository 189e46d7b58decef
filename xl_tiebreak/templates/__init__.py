"""The ready workbooks that `xl-tiebreak new` makes."""
