"""What a button or a command does to a Book. Every host calls these."""
