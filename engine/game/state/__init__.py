"""What a game is at one moment, and the primitive changes to it."""
