"""The zones of the game (CR 400.1)."""

ZONES = ("battlefield", "stack", "hand", "graveyard", "exile", "command", "library")
"""In the order in which a card that is named is looked for."""

PLACES = (*ZONES, "sideboard")
"""Where a card can be. A sideboard is outside the game, and so is no zone (CR 400.11)."""
