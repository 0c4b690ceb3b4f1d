"""The game's own procedures: casting, activating, the stack, combat and the turn."""
