# Cards for the scenarios on replacement effects and keyword actions.
- version: 1

- {card: Moor Sieve, cost: "{0}", type_line: Artifact, text: "If you would draw a card, you may mill two cards instead."}
- {card: Moor Mirror, cost: "{0}", type_line: Artifact, text: Creatures you control enter transformed.}
- card: Moor Ford
  type_line: Land
  text: |-
    As this land enters, choose a basic land type. Then you may pay 1 life. If you don't, it enters tapped.
    This land is the chosen type.
- card: Moor Ghoul
  cost: "{0}"
  type_line: Creature — Zombie
  power: 1
  toughness: 1
  text: As this creature enters, exile any number of cards from your graveyard.
- card: Moor Overseer
  cost: "{0}"
  types: [Artifact]
  abilities:
    - {cost: [mana: "{0}"], do: [sacrifice: self, exert: self]}
    - {whenever: [connives: anything], do: [gain_life: 1]}
    - {whenever: [exerted: anything], do: [gain_life: 1], from: [battlefield, graveyard]}
- card: Moor Haven // Moor Squall
  layout: modal_dfc
  faces:
    - {name: Moor Haven, types: [Land]}
    - {name: Moor Squall, cost: "{0}", types: [Sorcery], abilities: [spell: [draw: 1]]}
- card: Moor Turner // Moor Turned
  layout: transform
  faces:
    - name: Moor Turner
      cost: "{0}"
      types: [Creature]
      power: 1
      toughness: 1
      abilities: [{cost: [mana: "{0}"], do: [transform: self]}]
    - name: Moor Turned
      types: [Creature]
      power: 3
      toughness: 3
      abilities:
        - {cost: [mana: "{0}"], do: [{effect: {whenever: [step: end], do: [transform: self]}, once: yes}]}
        - {whenever: [transforms: [self, named: Moor Turned]], do: [gain_life: 1]}
- card: Moor Tally
  cost: "{0}"
  types: [Artifact]
  abilities: [{whenever: [counters_put: creature], batched: yes, do: [gain_life: 1]}]
