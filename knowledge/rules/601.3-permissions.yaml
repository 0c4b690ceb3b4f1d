# What lets a player cast or play a card from where it is.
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

- rule: effect-lets-it-be-played
  cites: 601.3
  says: An effect may let a player play a card from another zone, perhaps only once each turn.
  when:
    - intends: {card: $card, player: $player, way: $way}
    - in_force: {ability: {may_play: $things, who: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - test: $ability.only in (null, 'spells' if $way == 'cast' else 'lands')
    - each: {of: = $who or 'you', in: $context, is: $player}
    - each: {of: {present: $things}, in: $context, is: $card}
    - not:
        - test: $ability.once_a_turn
        - member: {of: [cast, played], is: $word}
        - happened: {word: $word, event: $earlier}
        - test: $earlier.permit == ($source, $id)
  then:
    - grants_play: {card: $card, source: $source, id: $id, ability: $ability}

- rule: permitted-by-an-effect
  cites: [601.3, 118.9b]
  says: Such a permission may come with a cost of its own.
  when:
    - grants_play: {card: $card, source: $source, id: $id, ability: {may_play: _, using: null, whole: $ability}}
    - intends: {way: $way}
    - count: {where: [effect: {id: $id, once: yes}], is: $single}
    - let:
        $option: >-
          = null if $way == 'play' else 'free' if $ability.free else 'alternative' if $ability.alternative
          else 'permission' if $ability.additional else null
  then:
    - permitted:
        card: $card
        by: = ($source, $id) if $single or $ability.once_a_turn else null
        option: $option
        alternative: = () if $ability.free else $ability.alternative
        additional: $ability.additional
        move: {rider: $ability}

- rule: permitted-with-a-keyword
  cites: 601.3
  says: An effect may let one of a card's own ways of casting work from another zone.
  when:
    - grants_play: {card: $card, ability: {may_play: _, using: $option}}
    - intends: {options: $options}
    - test: $option in $options
    - offers: {card: $card, option: $option, alternative: $cost, only: $only, move: $move}
  then:
    - permitted: {card: $card, option: $option, alternative: $cost, only: $only, move: $move}

- rule: permission-is-used-up
  cites: 611.2a
  says: A permission to play one card ends when it has been used.
  when: [effect: {once: yes, ability: {may_play: _}, id: $id}, event: $event, test: "$event.permit[1] == $id"]
  then: [drops: {fact: {effect: $id}}]

- rule: exiled-afterwards
  when: [event: {event: {moves: _, to: stack, rider: {may_play: _, then_exile: yes}, becomes: $spell}}]
  then: [adds: {fact: {marked: $spell, mark: to be exiled}}]

- rule: permission-changes-what-is-played
  cites: [614.1c, 400.7h, 400.7i]
  says: A permission may say that what is played under it enters with a counter or tapped, or gains an ability.
  when:
    - event: {event: {moves: _, rider: {may_play: _, whole: $rider}, becomes: $new, player: $player}}
    - any:
        - [test: $rider.counter, let: {$step: {will_enter_with: $rider.counter, on: self, amount: 1}}]
        - [test: $rider.tapped, let: {$step: {will_enter_tapped: self}}]
        - [test: $rider.gains, let: {$step: {effect: {affects: self, with: [gain: $rider.gains]}}}]
  then:
    - follows_up: {instructions: $step, context: "= context($new, $player)"}

- rule: exiled-in-place-of-the-graveyard
  cites: 614.1a
  says: A permission may say that a spell cast under it is exiled in place of going to the graveyard.
  when:
    - marked: {mark: to be exiled, object: $spell}
    - event: {event: {moves: $spell, from: stack, to: graveyard, whole: $event}}
  then:
    - replaces: {event: $event, source: $spell, id: permission, rank: 4, becomes: "= but($event, 'to', 'exile')"}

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
