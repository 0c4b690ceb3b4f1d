- version: 1

- rule: play-from-hand
  cites: [601.3, 305.1]
  says: A player may cast or play the cards in their own hand.
  when:
    - intends: {card: $card, player: $player}
    - zone: {object: $card, zone: hand}
    - owner: {object: $card, player: $player}
  then:
    - permitted: $card

- rule: told-to-cast
  cites: 608.2g
  says: An effect that tells a player to cast a card lets them do so as it resolves.
  when: [intends: {card: $card, instructed: yes}]
  then: [permitted: $card]

- rule: permitted-by-an-effect
  cites: 601.3
  says: An effect may let a player play a card from another zone.
  when:
    - intends: {card: $card, player: $player, way: $way}
    - in_force: {ability: {may_play: $things, who: $who, only: $only, free: $free}, context: $context}
    - test: $only in (null, 'spells' if $way == 'cast' else 'lands')
    - each: {of: = $who or 'you', in: $context, is: $player}
    - each: {of: {present: $things}, in: $context, is: $card}
  then:
    - permitted: {card: $card, free: $free}

- rule: permitted-by-the-way-it-is-cast
  cites: 601.3
  says: Some ways of casting a card work from another zone.
  when:
    - intends: {card: $card, player: $player, options: $options}
    - offers: {card: $card, option: $option, from: $zone}
    - test: $option in $options
    - zone: {object: $card, zone: $zone}
    - owner: {object: $card, player: $player}
  then:
    - permitted: $card

- rule: no-permission
  cites: 601.3
  says: A card can be cast or played only where a rule or effect allows it.
  when: [intends: {card: $card}, not: {permitted: $card}, zone: {object: $card, zone: $zone}]
  then: [forbidden: {subject: $card, reason: "= 'nothing lets that player play it from the ' + $zone + ' zone'"}]

- rule: option-from-the-wrong-zone
  cites: 601.3
  says: A way of casting that names a zone works only from there.
  when:
    - intends: {card: $card, options: $options}
    - member: {of: $options, is: $option}
    - offers: {card: $card, option: $option}
    - not: [offers: {card: $card, option: $option, from: $zone}, any: [test: $zone == null, zone: {object: $card, zone: $zone}]]
  then:
    - forbidden: {subject: $card, reason: "= $option + ' does not work from where it is'"}

- rule: option-not-offered
  cites: 601.2b
  says: A player can announce only the alternative and additional costs that are on offer.
  when:
    - intends: {card: $card, options: $options}
    - member: {of: $options, is: $option}
    - test: $option != 'paid'
    - not: {offers: {card: $card, option: $option}}
  then:
    - unknown_option: $option

- rule: announced-option
  cites: 601.2b
  says: The player announces which alternative and additional costs they will pay.
  when:
    - intends: {card: $card, options: $options}
    - offers: {card: $card, option: $option, alternative: $alternative, additional: $additional, face_down: $face_down}
    - any: [test: $option in $options, [test: $option == 'free', permitted: {free: yes}, not: {permitted: {free: null}}]]
    - not: [offers: {card: $card, option: $option, alternative: $other}, test: $alternative and text($other) < text($alternative)]
  then:
    - uses: {option: $option, alternative: $alternative, additional: $additional, face_down: $face_down}

- rule: card-goes-on-the-stack
  cites: 601.2a
  says: Casting begins by moving the card to the stack, where it is a spell under the caster's control.
  when:
    - intends: {card: $card, player: $player, way: cast, face: $face}
    - card: {object: $card, faces: $faces}
    - collect: {of: $option, where: [uses: $option], is: $options}
    - count: {where: [uses: {face_down: yes}], is: $hidden}
  then:
    - goes_on_stack:
        event:
          moves: $card
          to: stack
          player: $player
          face: = ($face or 0) if len($faces) > 1 else null
          options: $options
          face_down: = 'yes' if $hidden else null

- rule: spell-remembers-its-zone
  when: [event: {event: {moves: _, to: stack, from: $zone, becomes: $spell}}]
  then: [adds: {fact: {cast_from: $spell, zone: $zone}}]

- rule: spell-remembers-its-options
  when: [event: {event: {moves: _, to: stack, options: $options, becomes: $spell}}, member: {of: $options, is: $option}]
  then: [adds: {fact: {cast_with: $spell, option: $option}}]

- rule: spell-remembers-x
  cites: 107.3a
  says: The caster announces X.
  when: [event: {event: {moves: _, to: stack, x: $x, becomes: $spell}}, test: $x != null]
  then: [adds: {fact: {x_value: $spell, x: $x}}]

- rule: spell-is-being-cast
  cites: 601.2
  says: A spell is cast by proposing it and paying its costs, and counts as cast once that is done.
  when:
    - casting: {spell: $spell, player: $player, context: $context}
    - cast_from: {object: $spell, zone: $zone}
    - let: {$event: {cast: $spell, player: $player, from: $zone}}
  then:
    - pricing: {event: $event, context: $context}
    - attempts: $event

- rule: prohibited-action
  cites: 101.2
  says: What an effect prohibits can't be begun.
  when:
    - prohibited: {form: $form, source: $source}
    - test: head($form) != 'targeted'
  then:
    - forbidden: {subject: = subject($form), reason: [it is prohibited by, $source]}

- rule: instant-timing
  cites: [304.1, 702.8a]
  says: An instant, or a card with flash, may be cast whenever its player has priority.
  when:
    - casting: {spell: $spell}
    - any: [type: {object: $spell, type: Instant}, ability: {object: $spell, ability: flash}]
  then:
    - instant_timing: $spell

- rule: as-though-it-had-flash
  cites: 601.3b
  says: An effect may let a spell be cast as though it had flash.
  when:
    - casting: {spell: $spell}
    - in_force: {ability: {as_though_flash: $pattern}, context: $context}
    - pricing: $event
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - instant_timing: $spell

- rule: wrong-time-to-cast
  cites: 117.1a
  says: Any other spell is cast in a main phase of its caster's turn, with the stack empty.
  when:
    - casting: {spell: $spell, player: $player, instructed: no}
    - not: {instant_timing: $spell}
    - not: {sorcery_moment: $player}
  then:
    - forbidden: {subject: $spell, reason: it can be cast only when a sorcery could}

- rule: held-to-sorcery-timing
  cites: [101.2, 307.5]
  says: A player held to sorcery timing can't cast at any other time, whatever else allows it.
  when:
    - casting: {spell: $spell, player: $player, instructed: $instructed}
    - in_force: {ability: {sorcery_timing: $who}, source: $source, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
    - any: [test: $instructed, not: {sorcery_moment: $player}]
  then:
    - forbidden: {subject: $spell, reason: [that player is held to sorcery timing by, $source]}

- rule: casting-restriction
  cites: 601.3
  says: A spell's own text may limit when it is cast.
  when:
    - casting: {spell: $spell, context: $context}
    - has_ability: {object: $spell, ability: {cast_only: $restrictions}}
    - member: {of: $restrictions, is: $restriction}
  then:
    - restricted: {subject: $spell, restriction: $restriction, context: $context}

- rule: spell-ability
  cites: 113.3a
  says: The text of an instant or sorcery is what it does as it resolves.
  when:
    - casting: {spell: $spell}
    - in_force: {source: $spell, ability: {spell: $instructions}, id: $id}
  then:
    - spell_text: {instructions: $instructions, place: $id}

- rule: unread-spell-ability
  when:
    - casting: {spell: $spell}
    - in_force: {source: $spell, ability: {unread: effect, whole: $part}, id: $id}
  then:
    - spell_text: {instructions: $part, place: $id}
