"""From the pieces of a story to its things, its actions and its question. Nothing here plays a game."""
