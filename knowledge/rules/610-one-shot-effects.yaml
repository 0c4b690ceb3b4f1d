- version: 2

- rule: return-together
  cites: [610.3, 610.3c, 610.3d]
  says: Cards exiled until something leaves return under their owners' control, all at once if their keepers left together.
  when:
    - something is exiled from $zone until $source leaves
    - $source moves from the battlefield by $player at time $time
    - $time is the least $moment where:
        - something is exiled from $zone until $other leaves
        - $other moves from the battlefield at time $moment
    - $cards is the list of each $card where:
        - $card is exiled from $zone until $other leaves
        - $other moves from the battlefield
  then:
    - $player is to "return $cards to $zone under their owners' control" for $source

- rule: spell-keeps-what-it-gained
  cites: 610.5
  says: A spell keeps an ability that it was given as it was cast, though what gave it leaves.
  when:
    - $source moves from the battlefield at time $time
    - the event is seen from just before
    - in_force: {source: $source, ability: {affects: $things, with: [{gain: $ability}]}, context: $context}
    - the word for $ability does nothing on the battlefield
    - collect: {of: $spell, where: [each: {of: $things, in: $context, is: $spell}, $spell is on the stack], is: $spells}
    - $spells is not empty
    - it is some step of turn $turn
  then:
    - adds:
        fact: {effect: $time, ability: {affects: $spells, with: [gain: $ability]}, context: $context, until: end_of_turn, turn: $turn}
