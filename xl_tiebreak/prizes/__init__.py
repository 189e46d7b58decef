"""The prize-giving: who wins which money and which trophy. It works on a ranking, with no I/O and no words."""
