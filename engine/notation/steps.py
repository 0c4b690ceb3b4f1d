"""The steps of a turn, in order, as commands and abilities name them (CR 500.1)."""

STEPS = (
    *("untap", "upkeep", "draw", "main"),
    *("combat", "attackers", "blockers", "damage", "end of combat"),
    *("main 2", "end", "cleanup"),
)
