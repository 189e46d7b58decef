"""The offline page. Python makes all that it shows, and the scripts in assets/ only carry it to the screen."""
