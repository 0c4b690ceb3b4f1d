"""What else the game could have been, had the orders taken by default gone another way. See docs/replacement.md."""
