# Keywords that trigger when a permanent enters or leaves, or in the upkeep after it arrived.
- version: 1

- rule: echo
  cites: 702.30a
  says: In the first upkeep after it came under a player's control, they sacrifice it unless they pay.
  when: [keyword: {ability: {echo: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {whenever: [{step: upkeep, player: you}], if: newly_yours, do: [{pay: $cost, else: [sacrifice: self]}]}

- {define: newly_yours, kind: condition, when: [newly_held: {object: $in.self, player: $in.you}]}

# What is still summoning sick as a player's turn begins has arrived since their last upkeep.
- rule: arrived-since-the-last-upkeep
  cites: 702.30a
  says: Echo asks whether the permanent has changed hands or arrived since its controller's last upkeep began.
  when:
    - event: {event: {reaches: untap, player: $player}}
    - ability: {ability: {echo: _}, object: $object}
    - sick: $object
    - controller: {object: $object, player: $player}
  then:
    - adds: {fact: {newly_held: $object, player: $player}}

- rule: upkeep-has-passed
  when: [event: {event: {step_ends: upkeep}}, newly_held: $object]
  then: [drops: {fact: {newly_held: $object}}]

- rule: soulshift
  cites: 702.46a
  says: When it dies, its controller may take back a Spirit card with no greater mana value than the number.
  when: [keyword: {ability: {soulshift: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [dies: self]
          do:
            - may: [{move: {target: [card, subtype: Spirit, mana_value: {at_most: $n}], in: [graveyard], of: you}, to: hand}]

- rule: haunt
  cites: 702.55a
  says: When it dies, or goes to the graveyard as a spell that resolved, it is exiled haunting a creature.
  when: [keyword: haunt]
  then:
    - means: {keyword: haunt, ability: {whenever: [dies: self], do: [start_haunting: {target: creature}]}}
    - means:
        keyword: haunt
        place: 1
        ability:
          whenever: [{moves: self, from: stack, to: graveyard, resolved: yes}]
          from: [graveyard]
          do: [start_haunting: {target: creature}]

- rule: exiled-haunting
  cites: 702.55b
  says: The exiled card haunts the creature that the ability targeted.
  when:
    - doing: {instruction: {start_haunting: $things}, context: $context}
    - each: {of: $things, in: $context, is: $victim}
    - each: {of: {present: self}, in: $context, is: $card}
  then:
    - proposes: {event: {moves: $card, to: exile, haunting: $victim}}

- rule: haunts
  when: [event: {event: {moves: _, to: exile, becomes: $card, haunting: $victim}}, test: $victim]
  then: [adds: {fact: {haunts: $card, victim: $victim}}]

- rule: haunting-works-from-exile
  cites: 702.55c
  says: An ability about the haunted creature triggers from exile.
  when:
    - haunts: $card
    - has_ability: {object: $card, ability: {whenever: $patterns, whole: $ability}, id: $id}
    - member: {of: $patterns, is: {dies: haunted}}
  then:
    - functions: {object: $card, ability: $ability, id: $id}

- {define: haunted, kind: filter, when: [haunts: {object: $in.self, victim: $it}]}

- rule: recover
  cites: 702.59a
  says: When a creature goes to its owner's graveyard, they pay to take this card back from there, or exile it.
  when: [keyword: {ability: {recover: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [dies: [creature, owner: you]]
          from: [graveyard]
          do: [{pay: $cost, then: [{move: self, to: hand}], else: [exile: self]}]

- rule: champion
  cites: 702.72a
  says: It stays only if its controller exiles another such permanent, which comes back when it leaves.
  when: [keyword: {ability: {champion: $filter, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [enters: self]
          do: [{pay: [exile: {choose: [another, $filter], of: you}], else: [sacrifice: self]}]
    - means:
        keyword: $keyword
        place: 1
        ability: {whenever: [leaves: self], do: [{move: {exiled_with: self}, to: battlefield, under: owner}]}

- rule: hideaway
  cites: 702.75a
  says: When it enters, one of the top cards of the library is exiled face down and the others go to the bottom.
  when: [keyword: {ability: {hideaway: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [enters: self]
          do:
            - {note: {top: $n, of: you}, as: seen}
            - {exile: {choose: card, among: {that: seen}, as: hidden}, face_down: yes}
            - {move: {except: {that: hidden}, from: {that: seen}}, to: library, position: bottom}

- rule: persist
  cites: 702.79a
  says: If it dies with no -1/-1 counter, it comes back to its owner with one.
  when: [keyword: persist]
  then:
    - means:
        keyword: persist
        ability:
          whenever: [dies: self]
          if: {lacked: -1/-1}
          do: [{move: self, to: battlefield, under: owner, counters: -1/-1, amount: 1}]

- rule: undying
  cites: 702.93a
  says: If it dies with no +1/+1 counter, it comes back to its owner with one.
  when: [keyword: undying]
  then:
    - means:
        keyword: undying
        ability:
          whenever: [dies: self]
          if: {lacked: +1/+1}
          do: [{move: self, to: battlefield, under: owner, counters: +1/+1, amount: 1}]

- {define: lacked, kind: condition, when: [not: {counters: {holder: $in.self, kind: $value}}]}

- rule: living-weapon
  cites: 702.92a
  says: The Equipment makes a 0/0 Germ to carry it.
  when: [keyword: living weapon]
  then:
    - means:
        keyword: living weapon
        ability:
          whenever: [enters: self]
          do:
            - create: {name: Phyrexian Germ, types: [Creature], subtypes: [Phyrexian, Germ], colors: [B], power: 0, toughness: 0}
              as: bearer
            - {attach: self, to: {choose: anything, among: {that: bearer}}}

- rule: for-mirrodin
  cites: 702.163a
  says: The Equipment makes a 2/2 Rebel to carry it.
  when: [keyword: for mirrodin]
  then:
    - means:
        keyword: for mirrodin
        ability:
          whenever: [enters: self]
          do:
            - {create: {name: Rebel, types: [Creature], subtypes: [Rebel], colors: [R], power: 2, toughness: 2}, as: bearer}
            - {attach: self, to: {choose: anything, among: {that: bearer}}}

- rule: job-select
  cites: 702.182a
  says: The Equipment makes a 1/1 Hero to carry it.
  when: [keyword: job select]
  then:
    - means:
        keyword: job select
        ability:
          whenever: [enters: self]
          do:
            - {create: {name: Hero, types: [Creature], subtypes: [Hero], power: 1, toughness: 1}, as: bearer}
            - {attach: self, to: {choose: anything, among: {that: bearer}}}

- rule: soulbond
  cites: [702.95a, 702.95c]
  says: When it or another creature enters, its controller may pair the two, if neither is paired.
  when: [keyword: soulbond, let: {$single: [creature, not: paired, controller: you, is: {each: creature}]}]
  then:
    - means:
        keyword: soulbond
        ability:
          whenever: [enters: self]
          if: [{check: self, is: $single}, exists: {each: [another, $single]}]
          do: [may: [pair_with: {choose: [another, $single]}]]
    - means:
        keyword: soulbond
        place: 1
        ability:
          whenever: [enters: [another, creature, controller: you]]
          if: [{check: self, is: $single}, {check: {that: object}, is: $single}]
          do: [may: [pair_with: {that: object}]]

- rule: become-paired
  cites: 702.95b
  says: Each of the two creatures is paired with the other.
  when: [doing: {instruction: {pair_with: $things}, context: $context}, each: {of: $things, in: $context, is: $other}]
  then:
    - proposes: {event: {sets: {paired: $context.self, with: $other, player: $context.you}, player: $context.you}}
    - proposes: {event: {sets: {paired: $other, with: $context.self, player: $context.you}, player: $context.you}}

- rule: pair-is-broken
  cites: 702.95e
  says: A pair ends when either one leaves the battlefield, changes hands or stops being a creature.
  when:
    - paired: {object: $object, with: $other, player: $player}
    - member: {of: [$object, $other], is: $one}
    - not: [zone: $one, type: {object: $one, type: Creature}, controller: {object: $one, player: $player}]
  then:
    - state_based: {event: {unsets: {paired: $object}, player: $player}}

- {define: paired, kind: filter, when: [paired: {object: $it, with: $other}, zone: $other]}
- define: paired_with
  kind: things
  when: [each: {of: $value, is: $one}, paired: {object: $one, with: $other}, zone: $other]
  gives: $other

- rule: evolve
  cites: [702.100a, 702.100c]
  says: It gets a +1/+1 counter when a creature with more power or more toughness enters on its side.
  when: [keyword: evolve]
  then:
    - means:
        keyword: evolve
        ability:
          whenever: [enters: [creature, controller: you]]
          if: outgrown
          do:
            - {put_counters: +1/+1, on: self, amount: 1, as: growth}
            - {if: {did: growth}, then: [announce: evolves]}

- define: outgrown
  kind: condition
  when:
    - matches: {thing: $in.self, filter: creature}
    - matches:
        thing: $in.object
        filter:
          - creature
          - any: [power: {at_least: {plus: [power: self, 1]}}, toughness: {at_least: {plus: [toughness: self, 1]}}]

- rule: exploit
  cites: 702.110a
  says: When it enters, its controller may sacrifice a creature.
  when: [keyword: exploit]
  then:
    - means: {keyword: exploit, ability: {whenever: [enters: self], do: [may: [exploit_one: {choose: creature, of: you}]]}}

- rule: exploits-a-creature
  cites: 702.110b
  says: It exploits the creature that is sacrificed to its exploit ability, which may be itself.
  when: [doing: {instruction: {exploit_one: $things}, context: $context}, each: {of: $things, in: $context, is: $victim}]
  then: [proposes: {event: {sacrificed: $victim, player: $context.you, source: $context.self, exploited: yes}}]

- rule: exploiting-is-seen
  when: [event: {event: {sacrificed: $victim, exploited: yes, source: $source, whole: $event}}, zone: $source]
  then: [occurs: {event: $event, form: {exploits: $source, other: $victim, player: $event.player, serial: $event.serial}}]

- rule: afterlife
  cites: 702.135a
  says: When it dies, its controller makes that many flying Spirits.
  when: [keyword: {ability: {afterlife: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [dies: self]
          do:
            - create:
                {name: Spirit, types: [Creature], subtypes: [Spirit], colors: [W, B], power: 1, toughness: 1, abilities: [flying]}
              count: $n

- rule: backup
  cites: 702.165a
  says: It puts counters on a creature, and lends another creature the abilities printed below backup for the turn.
  when: [keyword: {ability: {backup: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [enters: self]
          do: [{put_counters: +1/+1, on: {target: creature, as: backed}, amount: $n}, back_up: {that: backed}]

- rule: backup-lends-abilities
  cites: [702.165a, 702.165c]
  says: Only the abilities printed after backup are lent, and only to another creature.
  when:
    - doing: {instruction: {back_up: $things}, context: $context}
    - each: {of: $things, in: $context, is: $other}
    - test: $other != $context.self
    - copiable: {object: $context.self, face: $face}
    - max: {of: $at, where: [member: {of: $face.abilities, is: {backup: _}, place: $at}], is: $last}
    - collect: {of: {gain: $ability}, where: [member: {of: "= $face.abilities[$last + 1:]", is: $ability}], is: $gains}
  then:
    - expands: {instructions: {effect: {affects: $other, with: $gains}, until: end_of_turn}, context: $context}

- rule: keyword-deed-is-announced
  when: [doing: {instruction: {announce: $word, other: $other}, context: $context}]
  then: [proposes: {event: "= term($word, $context.self, 'other', listed($context[$other or ''])[0], 'player', $context.you)"}]
