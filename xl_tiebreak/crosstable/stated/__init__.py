"""What a file says of itself: its legend, its dates and its printed figures."""
