# Keywords that stand for an activated ability.
- version: 2

- keyword: cycling COST
  cites: 702.29a
  says: Cycling discards the card from the hand to draw another.
  means: {cost: [COST, cycle], do: [draw: 1], from: [hand], keyword: cycling}

- rule: typecycling
  cites: [702.29e, 702.29f]
  says: Typecycling is cycling that fetches a card of that type in place of the draw.
  when: [keyword: {ability: {cycling: $cost, search: $filter, whole: $keyword}}, test: $filter]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, 'cycle')
          do: [{search: $filter, as: found}, {reveal: {that: found}}, {move: {that: found}, to: hand}, shuffle]
          from: [hand]
          keyword: cycling
          called: [typecycling, landcycling, basic landcycling, "= lower(listed($filter.subtype)[0]) + 'cycling'"]

- rule: card-is-cycled
  cites: 702.29c
  says: A card is cycled when it is discarded to pay for a cycling ability.
  when:
    - a player is told to "cycle this"
    - the source is in the hand
  then:
    - the source is discarded
    - the source is cycled

- keyword: level up COST
  cites: 702.87a
  says: Level up adds a level counter, at sorcery timing.
  means: "COST: Put a level counter on this permanent. Activate only as a sorcery."

- keyword: outlast COST
  cites: 702.107a
  says: Outlast taps the creature to give it a +1/+1 counter, at sorcery timing.
  means: "COST, {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery."

- keyword: crew N [LIMIT]
  cites: 702.122a
  says: Tapping other creatures with enough power makes the Vehicle an artifact creature for the turn.
  means:
    cost: [{tap_creatures: another, total_power: N}]
    do: [{effect: {affects: self, with: [add_types: [Artifact, Creature]]}, until: end_of_turn}]
    only: LIMIT
    keyword: crew

- keyword: saddle N
  cites: 702.171a
  says: Tapping other creatures with enough power saddles it, at sorcery timing.
  means:
    cost: [{tap_creatures: another, total_power: N}]
    do: [{mark: self, with: saddled}]
    only: [as_sorcery]
    keyword: saddle

- rule: saddled-for-the-turn
  cites: 702.171b
  says: A permanent stays saddled until the turn ends.
  when:
    - $object is marked "saddled"
    - the cleanup step of someone begins
  then:
    - it is no longer so that $object is marked "saddled"

- keyword: fortify COST
  cites: 702.67a
  says: Fortify attaches it to a land of its controller's, at sorcery timing.
  means: {cost: COST, do: [{attach: self, to: {target: land, of: you}}], only: [as_sorcery], keyword: fortify}

- keyword: reinforce N COST
  cites: 702.77a
  says: Reinforce discards the card to put +1/+1 counters on a creature.
  means: "COST, Discard this card: Put N +1/+1 counters on target creature."

- keyword: transmute COST
  cites: 702.53a
  says: Transmute discards the card to fetch one of the same mana value, at sorcery timing.
  means:
    cost: [COST, discard: self]
    do:
      - {search: [card, mana_value: {equals: {mana_value: self}}], as: found}
      - {reveal: {that: found}}
      - {move: {that: found}, to: hand}
      - shuffle
    only: [as_sorcery]
    from: [hand]
    keyword: transmute

- keyword: transfigure COST
  cites: 702.71a
  says: Transfigure sacrifices it to put a creature of the same mana value onto the battlefield, at sorcery timing.
  means:
    cost: [COST, sacrifice: self]
    do:
      - {search: [creature, mana_value: {equals: {mana_value: self}}], as: found}
      - {move: {that: found}, to: battlefield}
      - shuffle
    only: [as_sorcery]
    keyword: transfigure

- keyword: ninjutsu COST
  cites: [702.49a, 702.49d]
  says: Ninjutsu swaps an unblocked attacker for this card, which enters tapped and attacking.
  means:
    cost:
      - COST
      - do:
          - {note: {choose: unblocked_attacker, of: you, as: returned}}
          - {note: {attacked_by: {that: returned}}, as: defender}
          - {move: {that: returned}, to: hand}
    do: [take_its_place: {that: defender}]
    from: [hand]
    keyword: ninjutsu
    called: [ninjutsu]

- keyword: commander ninjutsu COST
  cites: [702.49a, 702.49d]
  says: Ninjutsu swaps an unblocked attacker for this card, which enters tapped and attacking.
  means:
    cost:
      - COST
      - do:
          - {note: {choose: unblocked_attacker, of: you, as: returned}}
          - {note: {attacked_by: {that: returned}}, as: defender}
          - {move: {that: returned}, to: hand}
    do: [take_its_place: {that: defender}]
    from: [hand, command]
    keyword: ninjutsu
    called: [commander ninjutsu]

- define: unblocked_attacker
  kind: filter
  cites: 509.1h
  says: An attacker is unblocked once blockers have been declared and none blocks it.
  when:
    - $it is attacking
    - $it is not blocked
    - '"it is the blockers and damage and end of combat step" holds'

- rule: ninja-enters
  cites: 702.49c
  says: It attacks whatever the returned creature was attacking.
  when:
    - a player is told to "put this onto the battlefield attacking $defenders"
    - the source is in some zone
    - $defenders names $defender
  then:
    - the source moves to the battlefield tapped with $defender as its attack target by the controller

- keyword: unearth COST
  cites: 702.84a
  says: Unearth returns the card with haste, to be exiled at the next end step or as it would otherwise leave.
  means:
    cost: COST
    do:
      - {move: self, to: battlefield, as: unearthed}
      - if: {did: unearthed}
        then:
          - {effect: {affects: self, with: [gain: haste]}}
          - {effect: {whenever: [step: end], do: [exile: self]}, once: yes}
          - {effect: {if_would: {moves: self, from: battlefield}, goes_to: exile}}
    only: [as_sorcery]
    from: [graveyard]
    keyword: unearth

- keyword: scavenge COST
  cites: 702.97a
  says: Scavenge exiles the card from the graveyard to give a creature as many +1/+1 counters as its power.
  means: >-
    COST, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this card's power on target creature.
    Activate only as a sorcery.

- keyword: embalm COST
  id: embalm-or-eternalize
  cites: 702.128a
  says: The card is exiled from the graveyard for a white Zombie token copy.
  means:
    cost: [COST, exile: self]
    do: [create_zombie_copy: [set_colors: [W]]]
    only: [as_sorcery]
    from: [graveyard]
    keyword: embalm

- keyword: eternalize COST
  cites: 702.129a
  says: The card is exiled from the graveyard for a black 4/4 Zombie token copy.
  means:
    cost: [COST, exile: self]
    do: [create_zombie_copy: [set_colors: [B], base_power: 4, base_toughness: 4]]
    only: [as_sorcery]
    from: [graveyard]
    keyword: eternalize

- keyword: encore COST
  cites: 702.141a
  says: Encore exiles the card from the graveyard for a hasty copy to attack each opponent, sacrificed at the next end step.
  means:
    cost: [COST, exile: self]
    do:
      - {note: [], as: copies}
      - for_each: {each: opponent}
        do:
          - {create: {copy_of: self}, as: copy}
          - {effect: {must: {attacks: {is: {that: copy}}, to: {is: {that: each}}}}, until: end_of_turn}
          - {note: [that: copies, that: copy], as: copies}
      - {effect: {affects: {that: copies}, with: [gain: haste]}}
      - {effect: {whenever: [step: end], do: [sacrifice: {that: copies}]}, once: yes}
    only: [as_sorcery]
    from: [graveyard]
    keyword: encore
