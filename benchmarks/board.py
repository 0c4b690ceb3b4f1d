"""A four-player game of 100 permanents, and what is asked of it."""

from __future__ import annotations

# Each player's permanents that stay single as the board grows, then those that are multiplied.
PERMANENTS = {
    "me": (
        "Reflecting Pool; Gaea's Cradle; Mana Reflection; Kinnan, Bonder Prodigy; Hardened Scales",
        {"Forest": 7, "Island": 4, "Llanowar Elves": 3, "Sol Ring": 1, "Simic Signet": 1, "Exotic Orchard": 1,
         "Birds of Paradise": 1, "Elvish Archdruid": 1, "Lotus Cobra": 1},
    ),
    "ann": (
        "Urborg, Tomb of Yawgmoth; Cabal Coffers; Teysa Karlov; Thalia, Guardian of Thraben; Blood Artist",
        {"Swamp": 8, "Plains": 5, "Fellwar Stone": 1, "Ashnod's Altar": 1, "Doomed Traveler": 2, "Glorious Anthem": 1,
         "Vampire Nighthawk": 1, "Orzhov Signet": 1},
    ),
    "bob": (
        "Mana Flare; Chandra, Fire Artisan; Purphoros, God of the Forge; Guttersnipe; Reflecting Pool",
        {"Mountain": 8, "Island": 5, "City of Brass": 1, "Goblin Electromancer": 1, "Young Pyromancer": 2,
         "Monastery Swiftspear": 2, "Mind Stone": 1},
    ),
    "cy": (
        "Chalice of the Void (charge=3); Panharmonicon; Sphere of Resistance; Chromatic Lantern; Soul Warden",
        {"Wastes": 9, "Ancient Tomb": 1, "Mishra's Factory": 2, "Exotic Orchard": 1, "Ornithopter": 3,
         "Walking Ballista (+1/+1=3)": 1, "Worn Powerstone": 2, "Steel Overseer": 1},
    ),
}  # fmt: skip

LOOKS = (
    "could produce my Exotic Orchard",
    "could produce bob's Reflecting Pool",
    "yields Gaea's Cradle",
    "yields my Sol Ring",
    "cost Lightning Bolt",
    "pt Vampire Nighthawk",
)
QUESTIONS = (
    *LOOKS,
    "what if enter Dryad Arbor",
    "what if destroy Doomed Traveler; Birds of Paradise",
    "what if cast Centaur Courser (paid)",
)
PAYMENTS = (
    "max mana",
    "ann max mana",
    "can pay {15}{W}{W}{U}{U}{G}{G}",
    "max x Hangarback Walker",
    "what if cast Grizzly Bears",
)
# Each `resolve` is one resolution.
ACTIONS = ("cast Pyroclasm (paid)", "resolve", "triggers", "resolve", "resolve", "count battlefield")
LIBRARY = "35 Forest; 30 Llanowar Elves; 20 Lightning Bolt; 14 Sol Ring"


def set_up(times: int = 1, libraries: bool = False) -> list[str]:
    """The script of a board with about `times` hundred permanents."""
    lines = [f"new {'; '.join(PERMANENTS)}"]
    for player, (single, multiplied) in PERMANENTS.items():
        counts = {name: count * times for name, count in multiplied.items()}
        counts[next(iter(counts))] += 5 * (times - 1)
        lines.append(f"{player}: {single}; " + "; ".join(f"{count} {name}" for name, count in counts.items()))
        if libraries:
            lines.append(f"{player} library: {LIBRARY}")
    return lines
