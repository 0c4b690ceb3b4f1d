# Cards for links, pronouns and looking back.
- version: 1

- card: Chromatic Idol
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {cost: [{mana: "{0}"}], do: [{pick: color, keep: yes}]}
    - {cost: [tap_symbol], do: [{add: {one_type: chosen}}]}
- card: Gaoler's Post
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {affects: self, with: [{gain: {cost: [tap_symbol], do: [{move: {exiled_with: self}, to: battlefield}]}}]}
- card: Wary Heron
  cost: "{2}"
  type_line: Creature — Bird
  power: 1
  toughness: 1
  text: Whenever this creature becomes the target of a spell, counter it unless its controller pays {2}.
- card: Weary Tollkeeper
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {whenever: {step: end}, if: {happened: {enters: [creature, tapped]}}, do: [{draw: 1}]}
- card: Weary Bell
  cost: "{2}"
  types: [Artifact]
  abilities:
    - {cost: [{sacrifice: self}], do: [{if: {happened: {enters: [creature, tapped]}}, then: [{draw: 1}]}]}
- {card: Pocket Gaol, cost: "{2}", type_line: Artifact, text: "{T}: Exile target creature until this artifact leaves the battlefield."}
- {card: Empty Coffer, cost: "{2}", type_line: Artifact, text: "When you have no cards in hand, draw a card."}
- {card: Parting Lesson, cost: "{0}", type_line: Sorcery, text: Exile Parting Lesson. You gain 3 life.}
- {card: Stubborn Herald, cost: "{2}", type_line: Artifact, text: "When this artifact enters, you gain 2 life. This ability can't be countered."}
- card: Bending Pupil
  cost: "{2}"
  type_line: Enchantment
  text: Whenever you waterbend, earthbend, firebend, or airbend, draw a card. Then if you've done all four this turn, you gain 4 life.
- {card: Fading Lantern, cost: "{2}", type_line: Artifact, text: "Whenever this artifact phases out, you gain 1 life."}
- {card: Tithe Ledger, cost: "{2}", type_line: Artifact, text: "Whenever one or more players discard one or more cards, you gain that much life."}
