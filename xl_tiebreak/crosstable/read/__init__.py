"""From a Table to a Draft: the players, and each game paired up."""
