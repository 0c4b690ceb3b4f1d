# Cards whose names players use as verbs: "What happens if I Bolt Hill Giant?" Any other card's name may be used so too.
- version: 2

- verbs:
    bolt: Lightning Bolt
    helix: Lightning Helix
    path: Path to Exile
    swords: Swords to Plowshares
    push: Fatal Push
    wrath: Wrath of God
