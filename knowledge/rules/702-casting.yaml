# Keywords that give a card another way to be cast.
- version: 1

- rule: kicker
  cites: 702.33a
  says: Kicker is an optional additional cost.
  when: [intends: {card: $card}, ability: {object: $card, ability: {kicker: $cost}}]
  then: [offers: {card: $card, option: kicker, additional: $cost}]

- rule: flashback
  cites: 702.34a
  says: Flashback lets the card be cast from the graveyard for its flashback cost.
  when: [intends: {card: $card}, ability: {object: $card, ability: {flashback: $cost}}]
  then: [offers: {card: $card, option: flashback, alternative: $cost, from: graveyard}]

- rule: flashback-exiles
  cites: 702.34a
  says: A spell cast with flashback is exiled however it leaves the stack.
  when:
    - event: {event: {moves: $spell, from: stack, to: $zone, whole: $event}}
    - test: $zone != 'exile'
    - cast_with: {object: $spell, option: flashback}
  then:
    - replaces: {event: $event, source: $spell, id: flashback, rank: 4, becomes: "= but($event, 'to', 'exile')"}

- rule: morph
  cites: [702.37a, 702.37c]
  says: Morph lets the card be cast face down, for {3}.
  when: [intends: {card: $card}, ability: {object: $card, ability: {morph: _}}]
  then: [offers: {card: $card, option: morph, alternative: [mana: "{3}"], face_down: yes}]

- rule: turn-a-morph-up
  cites: 702.37e
  says: Its controller may turn it face up at any time for its morph cost.
  when:
    - supposed: {verb: turn up, things: [$object], context: $context}
    - face_down: $object
    - controller: {object: $object, player: $context.you}
    - copiable: {object: $object, face: $face}
    - member: {of: $face.abilities, is: {morph: $cost}}
  then:
    - suits: turn up
    - expands: {instructions: [must_pay: $cost, make: {turned_face_up: $object}], context: "= but($context, 'self', $object)"}

- rule: turned-face-up
  cites: [708.8, 613.7f]
  says: A permanent turned face up has its own values again, and a new timestamp; it has not entered.
  when: [event: {event: {turned_face_up: $object, serial: $time}}]
  then:
    - drops: {fact: {face_down: $object}}
    - drops: {fact: {timestamp: $object}}
    - adds: {fact: {timestamp: $object, time: $time}}

- rule: cumulative-upkeep
  cites: 702.24a
  says: Each upkeep it gets an age counter, and is sacrificed unless the cost is paid for each of them.
  when: [keyword: {ability: {cumulative upkeep: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [{step: upkeep, player: you}]
          if: {exists: {present: self}}
          do:
            - {put_counters: age, on: self, amount: 1}
            - {pay: [{repeat: {counters: age, of: self}, do: $cost}], else: [sacrifice: self]}
