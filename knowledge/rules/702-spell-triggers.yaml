# Keywords that trigger when a spell is cast, or that set up a trigger to cast it.
- version: 2

- keyword: storm
  cites: 702.40a
  says: When it is cast, it is copied for each spell that was cast before it this turn.
  means: {whenever: [cast: self], from: [stack], do: [{copy_spell: self, count: earlier_spells, new_targets: yes}]}

- keyword: gravestorm
  cites: 702.69a
  says: When it is cast, it is copied for each permanent that went to a graveyard this turn.
  means:
    whenever: [cast: self]
    from: [stack]
    do: [{copy_spell: self, count: {occurrences: {dies: anything}}, new_targets: yes}]

- keyword: ripple N
  cites: 702.60a
  says: When it is cast, its caster may reveal that many cards, cast its namesakes free, and put the rest on the bottom.
  means:
    whenever: [cast: self]
    from: [stack]
    do:
      - may:
          - {note: {top: N, of: you}, as: revealed}
          - {for_each: {those: {that: revealed}, which: namesake}, do: [may: [{cast: {that: each}, free: yes}]]}
          - {move: {those: {present: {that: revealed}}, which: {in: [library]}}, to: library, position: bottom}

- keyword: cascade
  cites: 702.85a
  says: When it is cast, cards are exiled down to a cheaper nonland card, which may be cast free; the rest go to the bottom.
  means:
    whenever: [cast: self]
    from: [stack]
    do:
      - {note: {down_to: [not: land, mana_value: {at_most: {minus: [mana_value: self, 1]}}], of: you}, as: passed}
      - {note: {those: {that: passed}, which: [not: land, mana_value: {at_most: {minus: [mana_value: self, 1]}}]}, as: hit}
      - {exile: {that: passed}}
      - {if: {did: hit}, then: [may: [cascade_into: {that: hit}]]}
      - {move: {those: {present: {that: passed}}, which: {in: [exile]}}, to: library, position: bottom}

- rule: rebound
  cites: 702.88a
  says: A spell cast from hand is exiled as it resolves, and may be cast free in its controller's next upkeep.
  when:
    - $spell moves from the stack to the graveyard, becoming $card with the outcome "yes"
    - $spell has rebound
    - $spell was cast from the hand
    - not: $spell was cast by a player who does not own it
    - $player controls $spell
    - $player owns $spell
  then:
    - a rule about $spell replaces the event for $player
    - instead its destination is exile
    - the replacement carries out "start once whenever the upkeep step of you begins, may cast $card for free"

- rule: miracle
  cites: [702.94a, 603.11]
  says: A player may reveal it as their first draw of the turn, which triggers a chance to cast it for its miracle cost.
  when:
    - something moves from the library to the hand, becoming $card
    - $card has miracle
    - $player draws a card at time $time
    - $player owns $card
    - not:
        - earlier this turn $player draws a card at time $earlier
        - $earlier is less than $time
  then:
    - $player does this for $card:
        - may: [reveal: self, trigger: [may: [{cast: self, with: miracle}]]]

- rule: miracle-cost
  cites: 702.94a
  says: The miracle cost is on offer only as the miracle trigger resolves.
  when:
    - a player means to cast or play $card
    - $card has "miracle $cost"
  then:
    - $card may be cast with miracle for $cost

- rule: no-miracle-at-will
  cites: 702.94a
  says: The miracle cost is on offer only as the miracle trigger resolves.
  when:
    - a player means to cast or play $card with the options $options
    - not: a player means to cast or play $card as an effect instructed
    - '"miracle" is among $options'
  then:
    - the rules refuse $card because "the miracle ability of $card is not resolving"

- keyword: extort
  cites: 702.101a
  says: With each spell, its controller may pay {W/B} to drain 1 life from each opponent.
  means:
    whenever: [{cast: spell, player: you}]
    do: [{pay: [mana: "{W/B}"], then: [{lose_life: 1, by: {each: opponent}, as: drained}, gain_life: {that: drained}]}]

- keyword: demonstrate
  cites: 702.144a
  says: Its caster may copy it, and then an opponent of their choice copies it too.
  means:
    whenever: [cast: self]
    from: [stack]
    do:
      - may:
          - {copy_spell: self, new_targets: yes}
          - {pick: opponent, as: pupil}
          - {copy_spell: self, new_targets: yes, by: {that: pupil}}

- keyword: cipher
  cites: 702.99a
  says: As it resolves, the card may be exiled, encoded on a creature of its controller's.
  means:
    spell:
      - {if: [{check: self, is: card}, exists: {each: creature, of: you}], then: [may: [encode_on: {choose: creature, of: you}]]}
    from: [stack]

- rule: encoded
  cites: [702.99a, 702.99c]
  says: While the card stays in exile, the creature's combat damage to a player lets a copy of it be cast free.
  when:
    - $player is told to "encode this on $things"
    - $things names $creature
  then:
    - $player does this:
        - exile: self
        - lend_cipher: $creature

- keyword: increment
  cites: 702.191a
  says: It gets a +1/+1 counter when its controller spends more mana on a spell than its power or its toughness.
  means:
    whenever: [{cast: spell, player: you}]
    if:
      check: self
      is:
        - creature
        - any:
            - {power: {not: {at_least: {mana_spent: {that: object}}}}}
            - {toughness: {not: {at_least: {mana_spent: {that: object}}}}}
    do: [{put_counters: +1/+1, on: self, amount: 1}]
