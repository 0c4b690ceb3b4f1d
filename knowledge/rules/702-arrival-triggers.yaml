# Keywords that trigger when a permanent enters or leaves, or in the upkeep after it arrived.
- version: 2

- keyword: echo COST
  cites: 702.30a
  says: In the first upkeep after it came under a player's control, they sacrifice it unless they pay.
  means: {whenever: [{step: upkeep, player: you}], if: newly_yours, do: [{pay: COST, else: [sacrifice: self]}]}

- rule: arrived-since-the-last-upkeep
  cites: 702.30a
  says: Echo asks whether the permanent has changed hands or arrived since its controller's last upkeep began.
  when:
    - the turn of $player reaches the untap step
    - $object is newly arrived
    # It may be without the ability, or phased out, until the upkeep.
    - hide:
        - any:
            - $object has echo
            - all:
                - $object is a something card with the faces $faces
                - the abilities of the first of $faces includes "echo something"
    - any:
        - $player controls $object
        - $object is phased out under $player
  then:
    - from now on $object came to $player since their last upkeep

- keyword: soulshift N
  cites: 702.46a
  says: When it dies, its controller may take back a Spirit card with no greater mana value than the number.
  means: >-
    When this permanent dies, you may return target card that's a Spirit with mana value N or less from your graveyard to your
    hand.

- keyword: haunt
  cites: 702.55a
  says: When it dies, or goes to the graveyard as a spell that resolved, it is exiled haunting a creature.
  means:
    - {whenever: [dies: self], do: [start_haunting: {target: creature}]}
    - whenever: [{moves: self, from: stack, to: graveyard, resolved: yes}]
      from: [graveyard]
      do: [start_haunting: {target: creature}]

- rule: exiled-haunting
  cites: 702.55b
  says: The exiled card haunts the creature that the ability targeted.
  when:
    - a player is told to "exile this haunting $things"
    - $things names $creature
    - $card is one of "this"
  then:
    - $card moves to exile haunting $creature

- rule: haunting-works-from-exile
  cites: 702.55c
  says: An ability about the haunted creature triggers from exile.
  when:
    - $card haunts something
    - $effect is an ability of $card and says "whenever $patterns, something"
    - $patterns includes "the creature that this haunts dies"
  then:
    - $effect works where it is

- keyword: recover COST
  cites: 702.59a
  says: When a creature goes to its owner's graveyard, they pay to take this card back from there, or exile it.
  means: >-
    When a creature is put into your graveyard from the battlefield, you may pay COST. If you do, return this card from your
    graveyard to your hand. Otherwise, exile this card.

- keyword: champion a QUALITY
  cites: 702.72a
  says: It stays only if its controller exiles another such permanent, which comes back when it leaves.
  means:
    - {whenever: [enters: self], do: [{pay: [exile: {choose: [another, QUALITY], of: you}], else: [sacrifice: self]}]}
    - When this permanent leaves the battlefield, return the exiled card to the battlefield under its owner's control.

- keyword: hideaway N
  cites: 702.75a
  says: When it enters, one of the top cards of the library is exiled face down and the others go to the bottom.
  means:
    whenever: [enters: self]
    do:
      - {note: {top: N, of: you}, as: seen}
      - {exile: {choose: card, among: {that: seen}, as: hidden}, face_down: yes}
      - {move: {except: {that: hidden}, from: {that: seen}}, to: library, position: bottom}

- keyword: persist
  cites: 702.79a
  says: If it dies with no -1/-1 counter, it comes back to its owner with one.
  means:
    whenever: [dies: self]
    if: {lacked: -1/-1}
    do: [{move: self, to: battlefield, under: owner, counters: -1/-1, amount: 1}]

- keyword: undying
  cites: 702.93a
  says: If it dies with no +1/+1 counter, it comes back to its owner with one.
  means:
    whenever: [dies: self]
    if: {lacked: +1/+1}
    do: [{move: self, to: battlefield, under: owner, counters: +1/+1, amount: 1}]

- keyword: living weapon
  cites: 702.92a
  says: The Equipment makes a 0/0 Germ to carry it.
  means:
    whenever: [enters: self]
    do:
      - create: {name: Phyrexian Germ, types: [Creature], subtypes: [Phyrexian, Germ], colors: [B], power: 0, toughness: 0}
        as: bearer
      - {attach: self, to: {choose: anything, among: {that: bearer}}}

- keyword: for mirrodin
  cites: 702.163a
  says: The Equipment makes a 2/2 Rebel to carry it.
  means:
    whenever: [enters: self]
    do:
      - {create: {name: Rebel, types: [Creature], subtypes: [Rebel], colors: [R], power: 2, toughness: 2}, as: bearer}
      - {attach: self, to: {choose: anything, among: {that: bearer}}}

- keyword: job select
  cites: 702.182a
  says: The Equipment makes a 1/1 Hero to carry it.
  means:
    whenever: [enters: self]
    do:
      - {create: {name: Hero, types: [Creature], subtypes: [Hero], power: 1, toughness: 1}, as: bearer}
      - {attach: self, to: {choose: anything, among: {that: bearer}}}

- keyword: soulbond
  cites: [702.95a, 702.95c]
  says: When it or another creature enters, its controller may pair the two, if neither is paired.
  means:
    - whenever: [enters: self]
      if:
        - {check: self, is: [creature, not: paired, controller: you, is: {each: creature}]}
        - {exists: {each: [another, [creature, not: paired, controller: you, is: {each: creature}]]}}
      do: [may: [pair_with: {choose: [another, [creature, not: paired, controller: you, is: {each: creature}]]}]]
    - whenever: [enters: [another, creature, controller: you]]
      if:
        - {check: self, is: [creature, not: paired, controller: you, is: {each: creature}]}
        - {check: {that: object}, is: [creature, not: paired, controller: you, is: {each: creature}]}
      do: [may: [pair_with: {that: object}]]

- rule: become-paired
  cites: 702.95b
  says: Each of the two creatures is paired with the other.
  when:
    - a player is told to "pair this with $things"
    - $things names $other
  then:
    - from now on the source is paired with $other under the controller
    - from now on $other is paired with the source under the controller

- rule: pair-is-broken
  cites: 702.95e
  says: A pair ends when either one leaves the battlefield, changes hands or stops being a creature.
  when:
    - $object is paired with $other under $player
    - $one is among $object and $other
    - not:
        - $one is in some zone
        - $one is a creature
        - $player controls $one
  then:
    - as a state-based action for $player it stops being so that $object is paired with something under someone

- rule: pair-is-broken-at-once
  cites: 702.95e
  says: A pair ends as one of them changes hands, even if it comes straight back.
  when:
    - $one changes controller
    - $object is paired with $other under $player
    - $one is among $object and $other
  then:
    - for $player it stops being so that $object is paired with something under someone

- keyword: evolve
  cites: [702.100a, 702.100b, 702.100c]
  says: It gets a +1/+1 counter when a creature with more power or more toughness enters on its side.
  means:
    whenever: [enters: [creature, controller: you]]
    if: outgrown
    do: [{put_counters: +1/+1, on: self, amount: 1, as: growth}, {if: {did: growth}, then: [announce: evolves]}]

- keyword: exploit
  cites: 702.110a
  says: When it enters, its controller may sacrifice a creature.
  means: {whenever: [enters: self], do: [may: [exploit_one: {choose: creature, of: you}]]}

- rule: exploits-a-creature
  cites: 702.110b
  says: It exploits the creature that is sacrificed to its exploit ability, which may be itself.
  when:
    - a player is told to "exploit $things"
    - $things names $creature
  then:
    - $creature is sacrificed to be exploited by the controller

- keyword: afterlife N
  cites: 702.135a
  says: When it dies, its controller makes that many flying Spirits.
  means:
    whenever: [dies: self]
    do:
      - create: {name: Spirit, types: [Creature], subtypes: [Spirit], colors: [W, B], power: 1, toughness: 1, abilities: [flying]}
        count: N

- keyword: backup N
  cites: 702.165a
  says: It puts counters on a creature, and lends another creature the abilities printed below backup for the turn.
  means:
    whenever: [enters: self]
    do: [{put_counters: +1/+1, on: {target: creature, as: backed}, amount: N}, back_up: {that: backed}]

- rule: backup-lends-abilities
  cites: [702.165a, 702.165c, 702.165d]
  says: Only the abilities that were printed after backup when it triggered are lent, and only to another creature.
  when:
    - doing: {instruction: {back_up: $things}, context: $context}
    - each: {of: $things, in: $context, is: $other}
    - test: $other != $context.self
    - collect: {of: {gain: $ability}, where: [each: {of: {below_backup: $context.self}, in: null, is: $ability}], is: $gains}
  then:
    - expands: {instructions: {effect: {affects: $other, with: $gains}, until: end_of_turn}, context: $context}
