# Invented cards for the scenarios about costs.
- version: 1

- card: Rising Paragon
  cost: "{1}{G}"
  type_line: Creature — Human
  power: 2
  toughness: 2
  text: "Power-up — {3}{G}: Put a +1/+1 counter on this creature."

- card: All Together
  cost: "{R}"
  type_line: Instant
  text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, draw a card."

- card: Twice Echoed
  cost: "{U}"
  types: [Sorcery]
  abilities: [{replicate: [mana: "{1}"]}, {replicate: [mana: "{2}"]}, {spell: [draw: 1]}]

- card: Puzzling Rite
  cost: "{U}"
  types: [Sorcery]
  abilities: [{unread: effect, text: something odd}, {unread: keyword, may_affect: [], text: an odd keyword}]

- card: Masked Haggler
  cost: "{U}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities: [{morph: [mana: "{0}"]}, {unread: static, may_affect: [costs], text: an odd discount}]

- card: Fussy Engine
  cost: "{1}"
  types: [Artifact]
  abilities:
    - {cost: [sacrifice: self, sacrifice: self], do: [draw: 1]}
    - {cost: [sacrifice: {choose: land}], do: [draw: 1]}
    - {cost: [untap: self], do: [draw: 1]}
    - {cost: [{put_counters: charge, on: {each: creature}, amount: 1}], do: [draw: 1]}

- card: Studious Page
  layout: prepare
  faces:
    - {name: Studious Page, cost: "{U}", types: [Creature], power: 1, toughness: 1}
    - {name: Quick Study Notes, cost: "{U}", types: [Instant], abilities: [spell: [draw: 1]]}
- {card: Moor Outlook, cost: "{0}", type_line: Enchantment, text: "You may pay {0} rather than pay cycling costs."}
- card: Moor Flask
  cost: "{0}"
  types: [Artifact]
  abilities: [{cost: [mana: "{0}"], do: [add: "{G}"], only: [once]}]
- card: Moor Horn
  cost: "{0}"
  type_line: Artifact
  text: Whenever a creature attacks, you gain 1 life.
- card: Moor Caller
  cost: "{0}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities:
    - whenever: [attacks: self]
      do: [{create: {name: Elf, types: [Creature], power: 1, toughness: 1}, attacking: yes}]
- {card: Moor Madness, cost: "{0}", type_line: Sorcery, text: Target creature fights target creature.}
- {card: Moor Lens, cost: "{0}", types: [Artifact], abilities: [{if_would: {draws: you}, amount: 3}]}
- card: Moor Shifter // Moor Howler
  layout: transform
  faces:
    - {name: Moor Shifter, cost: "{G}", types: [Creature], subtypes: [Human], power: 1, toughness: 1}
    - {name: Moor Howler, types: [Creature], subtypes: [Werewolf], power: 3, toughness: 3}
