# Keywords that stand for an activated ability.
- version: 1

- rule: cycling
  cites: 702.29a
  says: Cycling discards the card from the hand to draw another.
  when: [keyword: {ability: {cycling: $cost, search: null, whole: $keyword}}]
  then:
    - means: {keyword: $keyword, ability: {cost: "= joined($cost, 'cycle')", do: [draw: 1], from: [hand], keyword: cycling}}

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
  when: [doing: {instruction: {cycle: _}, context: $context}, zone: {object: $context.self, zone: hand}]
  then:
    - proposes: {event: {discarded: $context.self, source: $context.self}}
    - proposes: {event: {cycled: $context.self, player: $context.actor, x: $context.x}}

- define: X
  kind: amount
  cites: [107.3e, 702.37f]
  says: A trigger on cycling, or on turning face up, uses the X that was paid for that.
  when: [test: "$in.event.x != null and head($in.event) in ('cycled', 'turned_face_up') and subject($in.event) == $in.self"]
  gives: $in.event.x

- rule: level-up
  cites: 702.87a
  says: Level up adds a level counter, at sorcery timing.
  when: [keyword: {ability: {level up: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {cost: $cost, do: [{put_counters: level, on: self, amount: 1}], only: [as_sorcery], keyword: level up}

- rule: outlast
  cites: 702.107a
  says: Outlast taps the creature to give it a +1/+1 counter, at sorcery timing.
  when: [keyword: {ability: {outlast: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, 'tap_symbol')
          do: [{put_counters: +1/+1, on: self, amount: 1}]
          only: [as_sorcery]
          keyword: outlast

- rule: crew
  cites: 702.122a
  says: Tapping other creatures with enough power makes the Vehicle an artifact creature for the turn.
  when: [keyword: {ability: {crew: $power, only: $only, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: [{tap_creatures: another, total_power: $power}]
          do: [{effect: {affects: self, with: [add_types: [Artifact, Creature]]}, until: end_of_turn}]
          only: $only
          keyword: crew

- rule: saddle
  cites: 702.171a
  says: Tapping other creatures with enough power saddles it, at sorcery timing.
  when: [keyword: {ability: {saddle: $power, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: [{tap_creatures: another, total_power: $power}]
          do: [{mark: self, with: saddled}]
          only: [as_sorcery]
          keyword: saddle

- rule: saddled-for-the-turn
  cites: 702.171b
  says: A permanent stays saddled until the turn ends.
  when: [marked: {mark: saddled, object: $object}, event: {event: {step: cleanup}}]
  then: [drops: {fact: {marked: $object, mark: saddled}}]

- rule: fortify
  cites: 702.67a
  says: Fortify attaches it to a land of its controller's, at sorcery timing.
  when: [keyword: {ability: {fortify: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {cost: $cost, do: [{attach: self, to: {target: land, of: you}}], only: [as_sorcery], keyword: fortify}

- rule: reinforce
  cites: 702.77a
  says: Reinforce discards the card to put +1/+1 counters on a creature.
  when: [keyword: {ability: {reinforce: $n, cost: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('discard', 'self'))
          do: [{put_counters: +1/+1, on: {target: creature}, amount: $n}]
          from: [hand]
          keyword: reinforce

- rule: transmute
  cites: 702.53a
  says: Transmute discards the card to fetch one of the same mana value, at sorcery timing.
  when: [keyword: {ability: {transmute: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('discard', 'self'))
          do:
            - {search: [card, mana_value: {equals: {mana_value: self}}], as: found}
            - reveal: {that: found}
            - {move: {that: found}, to: hand}
            - shuffle
          only: [as_sorcery]
          from: [hand]
          keyword: transmute

- rule: transfigure
  cites: 702.71a
  says: Transfigure sacrifices it to put a creature of the same mana value onto the battlefield, at sorcery timing.
  when: [keyword: {ability: {transfigure: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('sacrifice', 'self'))
          do:
            - {search: [creature, mana_value: {equals: {mana_value: self}}], as: found}
            - {move: {that: found}, to: battlefield}
            - shuffle
          only: [as_sorcery]
          keyword: transfigure

- rule: ninjutsu
  cites: [702.49a, 702.49d]
  says: Ninjutsu swaps an unblocked attacker for this card, which enters tapped and attacking.
  when:
    - any:
        - [keyword: {ability: {ninjutsu: $cost, whole: $keyword}}, let: {$zones: [hand]}]
        - [keyword: {ability: {commander ninjutsu: $cost, whole: $keyword}}, let: {$zones: [hand, command]}]
    - let:
        $swap:
          - note: {choose: unblocked_attacker, of: you, as: returned}
          - {note: {attacked_by: {that: returned}}, as: defender}
          - {move: {that: returned}, to: hand}
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('do', $swap))
          do: [take_its_place: {that: defender}]
          from: $zones
          keyword: ninjutsu
          called: [= head($keyword)]

- define: unblocked_attacker
  kind: filter
  cites: 509.1h
  says: An attacker is unblocked once blockers have been declared and none blocks it.
  when: [attacking: $it, not: {blocked: $it}, holds: {condition: {during: [blockers, damage, end of combat]}}]

- define: attacked_by
  kind: things
  when: [each: {of: $value, is: $attacker}, attacking: {object: $attacker, defender: $defender}]
  gives: $defender

- rule: ninja-enters
  cites: 702.49c
  says: It attacks whatever the returned creature was attacking.
  when:
    - doing: {instruction: {take_its_place: $defenders}, context: $context}
    - zone: $context.self
    - each: {of: $defenders, in: $context, is: $defender}
  then:
    - proposes: {event: {moves: $context.self, to: battlefield, player: $context.you, tapped: yes, joins_attack: $defender}}

- rule: joins-the-attack
  cites: 508.4
  says: It is attacking, though it never attacked.
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, joins_attack: $defender}}, test: $defender]
  then: [adds: {fact: {attacking: $new, defender: $defender}}]

- rule: unearth
  cites: 702.84a
  says: Unearth returns the card with haste, to be exiled at the next end step or as it would otherwise leave.
  when: [keyword: {ability: {unearth: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: $cost
          do:
            - {move: self, to: battlefield, as: unearthed}
            - if: {did: unearthed}
              then:
                - effect: {affects: self, with: [gain: haste]}
                - {effect: {whenever: [step: end], do: [exile: self]}, once: yes}
                - effect: {if_would: {moves: self, from: battlefield}, goes_to: exile}
          only: [as_sorcery]
          from: [graveyard]
          keyword: unearth

- rule: scavenge
  cites: 702.97a
  says: Scavenge exiles the card from the graveyard to give a creature as many +1/+1 counters as its power.
  when: [keyword: {ability: {scavenge: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('exile', 'self'))
          do: [{put_counters: +1/+1, on: {target: creature}, amount: {power: self}}]
          only: [as_sorcery]
          from: [graveyard]
          keyword: scavenge

- rule: embalm-or-eternalize
  cites: [702.128a, 702.129a]
  says: The card is exiled from the graveyard for a Zombie token copy, white if embalmed, or a black 4/4 if eternalized.
  when:
    - any:
        - [keyword: {ability: {embalm: $cost, whole: $keyword}}, let: {$changes: [set_colors: [W]]}]
        - - keyword: {ability: {eternalize: $cost, whole: $keyword}}
          - let: {$changes: [set_colors: [B], base_power: 4, base_toughness: 4]}
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('exile', 'self'))
          do: [create_zombie_copy: $changes]
          only: [as_sorcery]
          from: [graveyard]
          keyword: = head($keyword)

- rule: zombie-copy
  cites: [702.128a, 702.129a]
  says: The copy is also a Zombie, and has no mana cost.
  when:
    - doing: {instruction: {create_zombie_copy: $changes}, context: $context}
    - let: {$all: "= joined($changes, term('add_subtypes', ('Zombie',)))"}
    - each: {of: {copied_face: $context.self, except: $all}, in: $context, is: $face}
  then:
    - expands: {instructions: {create: "= but($face, 'cost', null)"}, context: $context}

- rule: encore
  cites: 702.141a
  says: Encore exiles the card from the graveyard for a hasty copy to attack each opponent, sacrificed at the next end step.
  when: [keyword: {ability: {encore: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          cost: = joined($cost, term('exile', 'self'))
          do:
            - {note: [], as: copies}
            - for_each: {each: opponent}
              do:
                - {create: {copy_of: self}, as: copy}
                - {effect: {must: {attacks: {is: {that: copy}}, to: {is: {that: each}}}}, until: end_of_turn}
                - {note: [that: copies, that: copy], as: copies}
            - effect: {affects: {that: copies}, with: [gain: haste]}
            - {effect: {whenever: [step: end], do: [sacrifice: {that: copies}]}, once: yes}
          only: [as_sorcery]
          from: [graveyard]
          keyword: encore
