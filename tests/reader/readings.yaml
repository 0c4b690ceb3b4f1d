# Invented texts, each with its reading, or with the kinds of the parts that must be left unread.
- version: 1

- text: "Flying, ward {3} (Reminder text.)\nSwampwalk"
  reads: [flying, {ward: {mana: "{3}"}}, {landwalk: [land, {subtype: Swamp}]}]
- text: "{T}, Pay 3 life: Add {U} or {R}. Spend this mana only to cast Otter spells."
  reads:
    cost: [tap_symbol, {pay_life: 3}]
    do: {add: {one_of: ["{U}", "{R}"]}, spend_only: {cast: [{subtype: Otter}, spell]}}
- text: Glee — When Tallow Sprite enters the battlefield, if you control an Otter, you gain 7 life.
  reads: {whenever: {enters: self}, if: {exists: {each: [{subtype: Otter}, {controller: you}]}}, do: {gain_life: 7}}
- text: Whenever Brann attacks, it gets +4/-1 until end of turn.
  name: Brann, Lamp Thief
  type: Legendary Creature — Elf
  reads: {whenever: {attacks: self}, do: {effect: {affects: self, with: {boost: [4, -1]}}, until: end_of_turn}}
- text: Whenever another Otter dies, this creature deals 5 damage to its controller.
  reads: {whenever: {dies: [another, {subtype: Otter}]}, do: {damage: 5, to: {controller_of: {that: object}}, from: self}}
- text: Whenever one or more Otters enter, scry 4. This ability triggers only once each turn.
  reads: {whenever: {enters: {subtype: Otter}}, batched: yes, times_a_turn: 1, do: {scry: 4}}
- text: Destroy target tapped land. Its controller draws X cards, where X is its mana value.
  type: Sorcery
  reads:
    spell:
      - {destroy: {target: [tapped, land], as: target1}}
      - {draw: {mana_value: {that: target1}}, by: {controller_of: {that: target1}}}
- text: Counter target Otter spell unless its controller pays {7}.
  type: Instant
  reads:
    spell:
      - {note: {target: [{subtype: Otter}, spell], in: stack, as: target1}}
      - {pay: {mana: "{7}"}, by: {controller_of: {that: target1}}, else: {counter: {that: target1}}}
- text: At the beginning of your upkeep, you may sacrifice an Otter. If you do, mill five cards.
  reads: {whenever: {step: upkeep, player: you}, do: {pay: {sacrifice: {choose: {subtype: Otter}, of: actor}}, then: {mill: 5}}}
- text: "Choose one —\n• Scry 5.\n• You gain 9 life."
  type: Instant
  reads: {spell: {modes: [{do: {scry: 5}}, {do: {gain_life: 9}}]}}
- text: "[−4]: Scry 5.\n+3: Scry 6."
  type: Planeswalker
  reads: [{cost: {loyalty: -4}, do: {scry: 5}}, {cost: {loyalty: 3}, do: {scry: 6}}]
- text: I, III — Scry 5.
  type: Enchantment — Saga
  reads: {whenever: {counter_put: self, kind: lore}, chapter: [1, 3], do: {scry: 5}}
- text: "LEVEL 9+\n7/2\nReach"
  reads:
    - {affects: self, with: [{base_power: 7}, {base_toughness: 2}], while: {number: {counters: level, of: self}, is: {at_least: 9}}}
    - {reach: yes, while: {number: {counters: level, of: self}, is: {at_least: 9}}}
- text: 'Otters you control have "{T}: Scry 5."'
  reads: {affects: {each: [{subtype: Otter}, {controller: you}]}, with: {gain: {cost: tap_symbol, do: {scry: 5}}}}
- text: "{9}: Return this card from your graveyard to your hand. Activate only as a sorcery."
  reads: {cost: {mana: "{9}"}, do: {move: self, to: hand}, only: as_sorcery, from: graveyard}

- {text: "When this creature dies, yodel. Scry 5.", unread: [effect]}
- {text: "{T}, Yodel: Add {G}. Activate only on Tuesdays.", unread: [cost, restriction]}
- {text: "Whenever this creature attacks, if it is Tuesday, scry 5.", unread: [restriction, effect]}
- {text: "Whenever you cast an Otter, Elf, or Yodeler spell, scry 5.", unread: [trigger]}
# A pronoun that could mean two things, or something in an unread sentence.
- {text: "Whenever this creature blocks an Otter, destroy it.", unread: [effect]}
- {text: "When this creature enters, yodel at target Otter. Untap it.", unread: [effect, effect]}
- {text: "Whenever this creature attacks, scry X.", unread: [effect]}

- text: Whenever you attack, scry 5.
  reads: {whenever: {declares_attack: you}, do: {scry: 5}}
- text: Whenever an Otter becomes the target of a spell, scry 5.
  reads: {whenever: {targeted: [{subtype: Otter}, permanent], source: spell}, do: {scry: 5}}
- text: Prevent the next 9 damage that would be dealt to target Otter this turn.
  type: Instant
  reads:
    spell:
      effect: {prevent: {deals_damage: anything, to: {is: {target: {subtype: Otter}}}}, shield: 9, then: []}
      until: end_of_turn
- text: "{9}: This creature gains reach and gets +0/+9 until end of turn."
  reads: {cost: {mana: "{9}"}, do: {effect: {affects: self, with: [{gain: reach}, {boost: [0, 9]}]}, until: end_of_turn}}
- text: "{9}: Target land becomes a 1/9 Otter creature. It's still a land."
  reads:
    cost: {mana: "{9}"}
    do: {effect: {affects: {target: land}, with: [{add_types: Creature}, {add_subtypes: Otter}, {base_power: 1}, {base_toughness: 9}]}}
- text: When this card is put into a graveyard from anywhere, scry 5.
  reads: {whenever: {moves: self, to: graveyard}, do: {scry: 5}}
- text: "{9}: Until end of turn, target Otter gains reach and target Elf gains haste."
  reads:
    cost: {mana: "{9}"}
    do:
      - {effect: {affects: {target: {subtype: Otter}}, with: {gain: reach}}, until: end_of_turn}
      - {effect: {affects: {target: {subtype: Elf}}, with: {gain: haste}}, until: end_of_turn}
- text: Whenever you cast an Otter spell with flying from your graveyard, scry 5.
  reads: {whenever: {cast: [{subtype: Otter}, spell, {has: flying}, {owner: you}], player: you, from: graveyard}, do: {scry: 5}}
- text: Enchanted creature and other creatures you control have reach.
  reads: {affects: [enchanted, {each: [{not: enchanted}, creature, {controller: you}]}], with: {gain: reach}}
- text: This creature has reach as long as you control a red permanent and a blue permanent.
  reads:
    affects: self
    with: {gain: reach}
    while: [{exists: {each: [{color: R}, permanent, {controller: you}]}}, {exists: {each: [{color: U}, permanent, {controller: you}]}}]
- text: Scry 5. If {G} was spent to cast this spell, yodel.
  type: Instant
  unread: [effect]
- {text: "Yodel, and you may cast this spell again.", type: Instant, unread: [static, effect]}
- text: Whenever an Otter enters, you may attach this Equipment to it.
  reads: {whenever: {enters: {subtype: Otter}}, do: {may: {attach: self, to: {that: object}}}}
- text: "When this creature enters, you may pay {X}. If you do, scry X."
  reads: {whenever: {enters: self}, do: {pay: [choose_x, {mana: "{X}"}], then: {scry: X}}}
- {text: "Target creature you control deals 9 damage to any other target. Then sacrifice it.", type: Instant, unread: [effect]}
- text: "Whenever a player casts an Otter spell, each other player scries 5."
  reads:
    whenever: {cast: [{subtype: Otter}, spell], player: player}
    do: {scry: 5, by: {each: [{not: {is: {that: player}}}, player]}}
- {text: "This creature has ward {X}, where X is the number of Otters you control.", unread: [static]}
- {text: "Mill a card. If you control an Otter, mill nine cards instead. Exile those cards.", type: Instant, unread: [effect]}
- text: Whenever this creature blocks or becomes blocked by an Otter, tap that creature.
  reads:
    whenever: [{blocks_creature: self, other: {subtype: Otter}}, {blocked_by: self, other: {subtype: Otter}}]
    do: {tap: {that: other}}
- text: Whenever an Otter enters, attach target Equipment to that creature.
  reads: {whenever: {enters: {subtype: Otter}}, do: {attach: {target: {subtype: Equipment}}, to: {that: object}}}
- text: Search your library for an Otter card or a land card with mana value 9.
  type: Sorcery
  reads: {spell: {search: {any: [[{subtype: Otter}, card], [land, card, {mana_value: {equals: 9}}]]}}}
- {text: "{T}: Add {G}. Spend this mana only on yodeling.", unread: [restriction]}
# What a delayed trigger will make is not there for the next sentence to speak of.
- {text: "At the beginning of the next end step, create a Food token. Tap it.", type: Instant, unread: [effect]}
- {text: "As an additional cost to cast this spell, exile an Otter you control and reveal it.", unread: [cost]}
# An X that the text defines is not the player's to choose.
- text: When this creature dies, you may pay X life, where X is its toughness. If you do, scry X.
  reads:
    whenever: [{dies: self}]
    do:
      - {note_amount: {toughness: self}, as: x1}
      - {pay: [{pay_life: {that: x1}}], then: [{scry: {that: x1}}]}
# "Other" in a spell is never other than the spell.
- {text: "Otters you control gain flying until end of turn. Tap all other creatures.", type: Sorcery, unread: [effect]}
- text: Tap target Otter. Untap another target creature.
  type: Instant
  reads:
    spell:
      - {tap: {target: {subtype: Otter}, as: target1}}
      - {untap: {target: [{not: {is: {that: target1}}}, creature]}}
- text: Each Otter deals damage equal to its power to target player.
  type: Sorcery
  reads: {spell: {damage: {power: {that: dealer}}, to: {target: player}, from: {each: {subtype: Otter}}}}
- text: "{T}: Otter gains flying until end of turn."
  name: Otter
  reads: {cost: tap_symbol, do: {effect: {affects: self, with: {gain: flying}}, until: end_of_turn}}
- text: Other creatures have reach.
  type: Enchantment — Aura
  reads: {affects: {each: [{not: enchanted}, creature]}, with: {gain: reach}}
- text: Tap target Otter. If it's blue, you may exile it instead.
  type: Instant
  reads:
    spell:
      - {note: {target: {subtype: Otter}, as: target1}}
      - if: {check: {that: target1}, is: {color: U}}
        then: {may: {exile: {that: target1}}, else: {tap: {that: target1}}}
        else: {tap: {that: target1}}
- text: Each Otter gets +0/+X, where X is the number of other Otters.
  type: Enchantment
  reads: {affects: {each: {subtype: Otter}}, with: {boost: [0, {count: {each: [{not: {is: {that: candidate}}}, {subtype: Otter}]}}]}}
- text: Tap target Otter. You may put it into its owner's graveyard if it's blue. Otherwise, return it to its owner's hand.
  type: Instant
  reads:
    spell:
      - {tap: {target: {subtype: Otter}, as: target1}}
      - if: {check: {that: target1}, is: {color: U}}
        then: {may: {move: {that: target1}, to: graveyard}, else: {move: {that: target1}, to: hand}}
        else: {move: {that: target1}, to: hand}
- text: Spells that target Brann cost {4} more to cast.
  name: Brann, Lamp Thief
  type: Legendary Creature — Elf
  reads: {costs_more: "{4}", for: {cast: [spell, {targeting: self}]}}
- text: Each Otter spell costs {2} more to cast for each land its controller controls.
  reads: {costs_more: "{2}", for: {cast: [{subtype: Otter}, spell]}, times: {count: {each: land, of: {that: player}}}}
- text: "{T}: Add one mana of any color for each Otter you control."
  reads:
    cost: tap_symbol
    do: {add: {combination: any_color}, times: {count: {each: [{subtype: Otter}, {controller: you}]}}}
- text: When this creature dies, return it to the battlefield under its owner's control at the beginning of their next draw step.
  reads:
    whenever: {dies: self}
    do:
      effect: {whenever: {step: draw, player: {is: {owner_of: self}}}, do: {move: self, to: battlefield, under: owner}}
      once: yes
