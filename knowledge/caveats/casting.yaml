# Corners of casting and activating that the rules in force leave out.
- version: 1

# Uses are counted by an ability's place, which a new ability of the copy may have taken (602.5c).
- rule: limit-may-belong-to-another-ability
  when:
    - activating: {object: $object, id: $id, ability: $ability}
    - consulted: read forbidden
    - test: "'once' in listed($ability.only) or 'times_a_turn' in heads($ability.only)"
    - effect: {id: $began, ability: {affects: $things, with: $changes}}
    - test: "'copy' in heads($changes) and $object in listed($things)"
    - any:
        - [happened: {word: activated, event: {activated: $object, id: $id, serial: $at}}, test: $at < $began]
        - [marked: {object: $object, mark: [used, $id]}, not: {happened: {word: activated, event: {activated: $object, id: $id}}}]
  then:
    - doubt: {object: $object, part: {unread: corner, text: whether an ability that it has as a copy was used already}}

# Cards outside the game have no zone here, so the special action of 116.2g is missing.
- rule: companion-may-be-meant
  when:
    - lacks_ability: $card
    - has_ability: {object: $card, ability: {no_game_effect: companion}}
    - not: {zone: {object: $card, zone: battlefield}}
  then:
    - doubt: {object: $card, part: {unread: corner, text: bringing in a companion from outside the game}}

# Targets are announced before anything is paid, and 601.5 lets the player look ahead.
- rule: target-hangs-on-a-later-payment
  when:
    - announcing: {part: $part, context: $context}
    - test: head($part) == 'target' or $part.divided
    - member: {of: "= within($part, 'that')", is: {that: $name}}
    - test: $context[$name] == null
    - has_ability: {object: $context.self, ability: $ability}
    - test: $name in names_given(listed($ability.cost or $ability.additional_cost))
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: targets or shares that hang on what will be paid}}

# By 118.12 it is enough to have begun, but an event that is replaced whole leaves no sign of that.
- rule: if-you-do-after-a-replaced-event
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: $instruction.as and head($instruction) in ('draw', 'untap')
    - any:
        - test: $context.self == null
        - - stacked: {object: $context.stack_object, instructions: $steps}
          - member: {of: "= within($steps, 'did')", is: {did: $instruction.as}}
    - any:
        - [test: head($instruction) == 'draw', in_force: {source: $source, ability: {if_would: {draws: _}}}]
        - [each: {of: $instruction.untap, in: $context, is: $source}, counters: {holder: $source, kind: stun}]
  then:
    - doubt: {object: $source, part: {unread: corner, text: whether what it replaces counts as done}}

# The search for a payment pays for each mana ability in mana alone.
- rule: life-might-pay-for-a-mana-ability
  when:
    - in_force: {source: $source, ability: {life_for_mana: $color}, context: {self: _, you: $player}}
    - controller: {object: $object, player: $player}
    - zone: {object: $object, zone: battlefield}
    - has_ability: {object: $object, ability: {cost: $cost, do: $steps}}
    - test: "'add' in words($steps)"
    - member: {of: $cost, is: {mana: $mana}}
    - test: mana_showing($mana, listed($color)) > 0
  then:
    - doubt: {object: $source, part: {unread: corner, text: paying life for another mana ability}, aspect: mana}

# 118.8c lets the player keep such a card to themselves, and so leave the spell uncast.
- rule: forced-spell-may-need-a-hidden-card
  when:
    - told_to_cast: {things: $things, context: $context}
    - stacked: {object: $context.stack_object, instructions: $steps}
    - test: not within($steps, 'may') and not within($steps, 'pay') and head($things) != 'choose'
    - each: {of: {present: $things}, in: $context, is: $card}
    - ability: {object: $card, ability: {additional_cost: $cost, optional: null}}
    - member: {of: "= within($cost, 'choose')", is: {choose: $filter, in: $zones}}
    - test: "'hand' in listed($zones) and listed($filter) != listed('card')"
  then:
    - doubt: {object: $card, part: {unread: corner, text: whether a cost that takes a hidden card must be paid}}

- rule: mana-for-an-ability-taken-as-paid-is-unknown
  when:
    - event: {event: {activated: $source, other: $ability}}
    - taken_as_paid: {object: $ability}
    - any:
        - stacked: {object: $ability, ability: $asking}
        - [in_force: {ability: $asking}, test: "'activated' in heads($asking.whenever)"]
    - member: {of: [mana_from, types_spent, mana_spent], is: $word}
    - test: within($asking, $word)
  then:
    - doubt: {object: $source, part: {unread: corner, text: "which mana was spent, if it was only taken as paid"}}

# Only the player who made a secret choice can reveal it, and who made it is not kept.
- rule: secret-may-be-another-players
  when:
    - activating: {object: $object, ability: $ability}
    - consulted: read forbidden
    - member: {of: "= within($ability.cost, 'require')", is: {require: {exists: chosen}}}
    - owner: {object: $object, player: $owner}
    - not: {controller: {object: $object, player: $owner}}
  then:
    - doubt: {object: $object, part: {unread: corner, text: whether its controller is the player who made the secret choice}}

# By 307.5a only the timing counts, but these cards' rulings spare one that was cast with flash from elsewhere.
- rule: short-lived-permanent-had-other-flash
  when:
    - marked: {object: $spell, mark: short-lived}
    - event: {event: {moves: $spell, from: stack, to: battlefield, player: $player}}
    - any:
        - ability: {object: $spell, ability: flash}
        - [in_force: {ability: {as_though_flash: _}, context: $context}, test: $context.you == $player]
  then:
    - doubt: {object: $spell, part: {unread: corner, text: whether it is sacrificed when another effect gave it flash}}
