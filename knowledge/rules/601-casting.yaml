- version: 1

- rule: option-from-the-wrong-zone
  cites: 601.3
  says: A way of casting that names a zone works only from there.
  when:
    - uses: {option: $option, from: $zone}
    - test: $zone
    - intends: {card: $card}
    - not: {zone: {object: $card, zone: $zone}}
  then:
    - forbidden:
        subject: $card
        reason: >-
          = $option + ' does not work from where it is, as things stand'
          + (" (to take the special action, `activate` it)" if $option in ('suspend', 'foretell', 'plot') else '')

- rule: option-not-offered
  cites: 601.2b
  says: A player can announce only the alternative and additional costs that are on offer.
  when: [unknown_option: $option, intends: {card: $card}]
  then: [not_on_offer: {card: $card, option: $option}]

- rule: option-has-a-condition
  cites: 601.2b
  says: A cost that is offered on a condition can be chosen only while that holds.
  when: [uses: {only: $restrictions}, member: {of: $restrictions, is: $restriction}, casting: {spell: $spell, context: $context}]
  then: [restricted: {subject: $spell, restriction: $restriction, context: $context}]

- {define: spell, kind: filter, when: [as_spell: $it]}
- {define: cast_from, kind: filter, when: [as_spell: $it, zone: {object: $it, zone: $value}]}

- rule: own-keywords-for-casting
  when: [intends: {card: $card, way: cast}, ability: {object: $card, ability: $ability, id: $id}]
  then: [casts_with: {card: $card, ability: $ability, place: $id}]

- rule: granted-keywords-for-casting
  cites: 601.2a
  says: An effect that gives spells an ability applies as soon as the card is on the stack.
  when:
    - intends: {card: $card, player: $player, way: cast}
    - in_force: {ability: {affects: {each: $filter, in: $zones}, with: $changes}, source: $source, id: $id, context: $context}
    - test: "'stack' in listed($zones)"
    - matches: {thing: $card, filter: $filter, in: $context}
    - member: {of: $changes, is: {gain: $ability}}
  then:
    - casts_with: {card: $card, ability: $ability, place: [2, $source, $id]}

- rule: card-goes-on-the-stack
  cites: 601.2a
  says: Casting begins by moving the card to the stack, where it is a spell under the caster's control.
  when:
    - intends: {card: $card, player: $player, way: cast, face: $face}
    - card: {object: $card, faces: $faces}
    - collect: {of: $option, where: [uses: $option], is: $options}
  then:
    - goes_on_stack:
        event: {moves: $card, to: stack, player: $player, face: = ($face or 0) if len($faces) > 1 else null, options: $options}

- rule: no-card-to-cast
  cites: 601.3
  says: A player can begin to cast only a card that something allows them to cast.
  when: [lacks_card: {player: $player, name: $name, way: cast}]
  then: [forbidden: {subject: $player, reason: "= text('no ', $name, ' is left to cast')"}]

- rule: card-does-not-reach-the-stack
  cites: 601.2a
  says: A card that can't be put on the stack can't be cast.
  when: [kept_off_the_stack: $card]
  then: [forbidden: {subject: $card, reason: it can't be put on the stack}]

- rule: no-x-to-announce
  cites: 601.2b
  says: A value is announced only for a variable cost.
  when: [given_an_x: $spell]
  then: [forbidden: {subject: $spell, reason: none of its costs has an X}]

- rule: x-must-be-announced
  cites: 601.2b
  says: The value of a variable cost is announced with the other costs.
  when:
    - any:
        - [activating: {object: $object, ability: $ability}, let: {$cost: $ability.cost}]
        - [intends: {card: $object}, uses: {alternative: $alternative, additional: $more}, let: {$cost: [$alternative, $more]}]
        - [casts_with: {card: $object, ability: {additional_cost: $cost, optional: null}}]
        - - intends: {card: $object}
          - not: [uses: {alternative: $alternative}, test: $alternative != null]
          - mana_cost: {object: $object, mana: $cost}
    - member: {of: = words($cost), is: $word}
    - test: $word == 'X' or '{X}' in $word
  then:
    - has_x: $object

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
    - casting: {spell: $spell, player: $player, context: $context, permit: $permit}
    - cast_from: {object: $spell, zone: $zone}
    - let: {$event: {cast: $spell, player: $player, from: $zone, permit: $permit, offer: $context.offer}}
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

- rule: flash-for-a-price
  cites: 601.3c
  says: A spell may be cast as though it had flash if the cost that buys this is paid.
  when: [casts_with: {card: $card, ability: {flash_for: $cost}}]
  then: [offers: {card: $card, option: flash, additional: $cost}]

- rule: timing-from-the-way-it-is-cast
  cites: [601.3c, 702.190a]
  says: Some costs bring instant timing with them.
  when: [uses: $option, test: "$option in ('flash', 'sneak')", casting: {spell: $spell}]
  then: [instant_timing: $spell]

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

- rule: legendary-sorcery
  cites: 205.4e
  says: A legendary instant or sorcery is cast only by a player who controls a legendary creature or planeswalker.
  when:
    - casting: {spell: $spell, context: $context}
    - supertype: {object: $spell, supertype: Legendary}
    - not: {matches: {thing: $spell, filter: permanent_card, in: $context}}
  then:
    - restricted:
        subject: $spell
        restriction: {if: {exists: {each: [legendary, any: [creature, planeswalker]], of: you}}}
        context: $context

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
