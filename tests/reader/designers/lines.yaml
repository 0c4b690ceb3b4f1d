# A designer's text, then the Oracle text that must read the same, or `null` if it must stay unread.
- on: Creature — Elf
  lines:
    "T: Add G": "{T}: Add {G}."
    "tap: add gg to your mana pool": "{T}: Add {G}{G}."
    "(1)(G), (T): Draw a card": "{1}{G}, {T}: Draw a card."
    "[2][W/U] + [T]: Draw a card": "{2}{W/U}, {T}: Draw a card."
    "{1g}{t}: Draw a card": "{1}{G}, {T}: Draw a card."
    "1 G T: Regenerate THIS": "{1}{G}, {T}: Regenerate this creature."
    "2: Scry 1.": "{2}: Scry 1."
    "0: Scry 1.": "{0}: Scry 1."
    "Exhaust - 4: Scry 1": "Exhaust — {4}: Scry 1."
    "T - Add R or G or W": "{T}: Add {R}, {G}, or {W}."
    "T: Add W, U, B, or R": "{T}: Add {W}, {U}, {B}, or {R}."
    "T: Add W/U": "{T}: Add {W} or {U}."
    "T: Add 1": "{T}: Add {C}."
    "T: Add {2} to your mana pool.": "{T}: Add {C}{C}."
    "T: Add three colorless mana": "{T}: Add {C}{C}{C}."
    "T: add one red mana": "{T}: Add {R}."
    "T: add two blue mana": "{T}: Add {U}{U}."
    "T: add 3 black": "{T}: Add {B}{B}{B}."
    "T: Add 1 of any colour": "{T}: Add one mana of any color."
    "xr, t: cardname deals x dmg to any target": "{X}{R}, {T}: This creature deals X damage to any target."
    "Pay 2,sac a land : draw 2 then discard 1!": "{2}, Sacrifice a land: Draw two cards, then discard a card."
    "G: +1/+1 until EOT": "{G}: This creature gets +1/+1 until end of turn."
    "T: Draw a card (only once per turn)": "{T}: Draw a card. Activate only once each turn."
    "T: Draw a card. Once per turn.": "{T}: Draw a card. Activate only once each turn."
    "T: Draw a card. Play this ability only any time you could play a sorcery.": "{T}: Draw a card. Activate only as a sorcery."
    "Kicker: 1G": "Kicker {1}{G}"
    "Ward - Pay 2 life": "Ward—Pay 2 life."
    "Suspend 3 - 1R": "Suspend 3—{1}{R}"
    "flying, ward 2, bushido 1": "Flying, ward {2}, bushido 1"
    "Cycling (2) ((2), Discard this card: Draw a card.)": "Cycling {2}"
    "Other creatures you control have ward 1": "Other creatures you control have ward {1}."
    "flying firststrike & life link": "Flying, first strike, lifelink"
    "<i>Swamp walk</i>, pro-red": "Swampwalk, protection from red"
    "Flying, T: Add G": "Flying\n{T}: Add {G}."
    "Flying. When @ ETBs draw a card. T: Add G.": "Flying\nWhen this creature enters, draw a card.\n{T}: Add {G}."
    "When ~ enters, draw a card. Creatures you control get +1/+1.": "When ~ enters, draw a card.\nCreatures you control get +1/+1."
    "- Haste\n- Cannot block": "Haste\nThis creature can't block."
    "ETB: gain 3 life": "When this creature enters, you gain 3 life."
    "LTB - mill 2": "When this creature leaves the battlefield, mill two cards."
    "On death: each opp loses 1 life": "When this creature dies, each opponent loses 1 life."
    "On attack, deal 1 damage to any target": "Whenever this creature attacks, this creature deals 1 damage to any target."
    "Whenever you gain life put a +1/+1 counter on ~": "Whenever you gain life, put a +1/+1 counter on this creature."
    "ETB, each opponent loses 1 and you gain 1": "When this creature enters, each opponent loses 1 life and you gain 1 life."
    "ETB tapped": "This creature enters tapped."
    "WHEN THIS LTBS, DRAW A CARD": "When this creature leaves the battlefield, draw a card."
    "when tallow sprite leaves play, draw a card": "When this creature leaves the battlefield, draw a card."
    "When CARDNAME is put into a graveyard from play, draw a card.": "When this creature dies, draw a card."
    "Whenever a creature is sacced: draw a card": "Whenever a creature is sacrificed, draw a card."
    "Creatures your opponents control come into play tapped": "Creatures your opponents control enter tapped."
    "Whenever you play a red spell, draw a card.": "Whenever you cast a red spell, draw a card."
    "Whenever an opponent plays a creature, draw a card.": "Whenever an opponent casts a creature, draw a card."
    "Whenever you play a land, draw a card": "Whenever you play a land, draw a card."
    "Creature spells you play cost 1 less": "Creature spells you cast cost {1} less to cast."
    "You may play an additional land each turn": "You may play an additional land on each of your turns."
    "At end of turn, sac ~": "At the beginning of the end step, sacrifice this creature."
    "At the end of your turn, scry 1": "At the beginning of your end step, scry 1."
    "At your upkeep you gain 1 life": "At the beginning of your upkeep, you gain 1 life."
    "During your upkeep, put a Charge counter on this": "At the beginning of your upkeep, put a charge counter on this creature."
    "~ is unblockable": "This creature can't be blocked."
    "Unblockable": "This creature can't be blocked."
    "~ is indestructible.": "Indestructible"
    "Attacking does not cause ~ to tap.": "Vigilance"
    "~ must attack each turn if able": "This creature attacks each combat if able."
    "Your other goblins have +1/0 and haste": "Other Goblins you control get +1/+0 and have haste."
    "Creatures w/ Flying get +1 / +1": "Creatures with flying get +1/+1."
    "Creatures w/o Flying get 0/-1": "Creatures without flying get -0/-1."
    "Landfall - Whenever a land comes into play under your control, scry 1": "Whenever a land enters under your control, scry 1."
    "Metalcraft - T: Draw a card. Activate only if you control three or more artifacts": "{T}: Draw a card. Activate only if you control three or more artifacts."
    "Boast - 1R: Draw a card (Activate only if this attacked this turn.)": "Boast — {1}{R}: Draw a card."
    'Elves you control have "T: This creature deals 1 damage to any target".': 'Elves you control have "{T}: This creature deals 1 damage to any target."'
    'Elves you control have "T: CARDNAME deals 1 damage to any target."': null
    "Threshold — ~ gets +2/+2.": null
    "Landfall - ~ gets +2/+2 until EOT": null
    "Upkeep — Creatures you control get +1/+1.": null
    "Upkeep: You lose 1 life": null
    "Graveyard - At the beginning of your upkeep, you gain 1 life.": null
    "Burst: Draw a card": null
    "Zeal — ~ has flying. (Zeal abilities work while you have 30 life.)": null
    "Keen Eyes - ~ has flying": null
    "Whenever you play a Goblin, draw a card.": null
    "Smolder 2 (Whenever this attacks, it deals 2 damage to you.)": null
    "T: Add 2G": null
- on: Sorcery
  lines:
    "Deal 2 damage to target creature or player": "~ deals 2 damage to target creature or player."
    "Bury target non-black creature": "Destroy target nonblack creature. It can't be regenerated."
    "Bury all creatures.": "Destroy all creatures. They can't be regenerated."
    "Bury target creature you control.": null
    "remove target creature from the game": "Exile target creature."
    "Remove target card in a graveyard from the game.": "Exile target card from a graveyard."
    "RFG target pw": "Exile target planeswalker."
    "Exile target creature. Return it to play at EOT.": "Exile target creature. Return it to the battlefield at the beginning of the next end step."
    "Return target creature to it's owners hand": "Return target creature to its owner's hand."
    "Return all creatures to their owners hands": "Return all creatures to their owners' hands."
    "Bounce target artifact": "Return target artifact to its owner's hand."
    "Return target card from your GY to your hand": "Return target card from your graveyard to your hand."
    "Target player discards his or her hand": "Target player discards their hand."
    "Destroy target creature with CMC <= 2": "Destroy target creature with mana value 2 or less."
    "Destroy target creature with MV >= 4": "Destroy target creature with mana value 4 or greater."
    "Destroy target creature with a power of 4 or more": "Destroy target creature with power 4 or greater."
    "Counter target spell unless its controller pays 1U": "Counter target spell unless its controller pays {1}{U}."
    "Draw a card for each Island in play": "Draw a card for each Island on the battlefield."
    "Search your deck for a land card, put it into play, then shuffle your library": "Search your library for a land card, put it onto the battlefield, then shuffle."
    "Put the top three cards of your library into your graveyard": "Mill three cards."
    "Target player puts the top card of his or her library into his or her graveyard": "Target player mills a card."
    "As an additional cost to play ~, sac a creature\nDraw 2": "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards."
    "Target creature gets Flying till end of turn": "Target creature gains flying until end of turn."
    "Give target creature +2/+2 UEOT": "Target creature gets +2/+2 until end of turn."
    "Draw a card. Flashback 2U": "Draw a card.\nFlashback {2}{U}"
    "Choose one:\n* Draw a card\n* Add RR": "Choose one —\n• Draw a card.\n• Add {R}{R}."
    "Choose one - Draw a card; scry 2; or you gain 2 life.": "Choose one —\n• Draw a card.\n• Scry 2.\n• You gain 2 life."
    "Spree\n+ 1 - Draw a card\n+ 2R - Scry 2": "Spree\n+ {1} — Draw a card.\n+ {2}{R} — Scry 2."
    "Put two 2/2 black Zombie creature tokens onto the battlefield.": "Create two 2/2 black Zombie creature tokens."
    "Put a 2/2 black Zombie creature onto the battlefield.": "Create a 2/2 black Zombie creature token."
    "put a white 1/1 bird token with flying into play tapped": "Create a tapped 1/1 white Bird creature token with flying."
    "Target opponent puts a 1/1 green Hippo token into play": "Target opponent creates a 1/1 green Hippo creature token."
    "Make two Treasures": "Create two Treasure tokens."
    "Create a 3/2 colorless Vehicle artifact token with crew 1": "Create a 3/2 colorless Vehicle artifact token with crew 1."
    "Put a 1/1 Soldier token into play": null
    "Put a green Saproling creature onto the battlefield.": null
    "Draw two cards (only if you control a Forest).": null
    "+1 - Draw a card": null
    "Target creature will get +1/+1 until end of turn": null
- on: Planeswalker — Tallow
  lines:
    "+1: draw a card\n[0]: scry 1\n-2 - deal 3 damage to any target": "+1: Draw a card.\n0: Scry 1.\n−2: ~ deals 3 damage to any target."
    "2: Draw a card.": null
- on: Enchantment — Saga
  lines:
    "I - Draw a card\nii, iii: gain 2 life": "I — Draw a card.\nII, III — You gain 2 life."
