# Carrying the terms of a permission, or of an instruction to cast, to the spell.
- version: 2

- rule: told-to-cast-on-terms
  cites: [608.2g, 118.9b]
  says: An effect that has a player cast a card may set a cost for doing so.
  when: [told_how: $terms, intends: {card: $card, way: cast}]
  then:
    - permitted:
        card: $card
        option: = 'alternative' if $terms.alternative else 'permission' if $terms.additional else null
        alternative: $terms.alternative
        additional: $terms.additional
        move: {rider: $terms}

- rule: spell-remembers-its-terms
  when:
    - event: {event: {moves: _, to: stack, rider: {may_play: _, whole: $terms}, becomes: $spell}}
    - test: $terms.mana or $terms.flash or $terms.costs_less
  then:
    - adds: {fact: {cast_on_terms: $spell, terms: $terms}}

- rule: use-of-a-permission-is-counted
  when:
    - effect: {id: $id, ability: {may_play: _, uses: $most}}
    - test: $most
    - event: {event: $event}
    - test: $event.permit and $event.permit[1] == $id
  then:
    - adds: {fact: {permission_used: $event.permit, card: = subject($event)}}

- rule: granted-foretell-cost-goes-with-the-card
  cites: 702.143d
  says: A card that was foretold by a granted ability keeps that foretell cost in exile.
  when:
    - event: {event: {moves: $old, to: exile, aside: foretell, becomes: $card}}
    - ability: {object: $old, ability: {foretell: $cost}, id: $id}
    - test: $id[0] == 2
  then:
    - adds: {fact: {foretell_cost: $card, cost: $cost}}

- rule: becomes-plotted-or-foretold
  cites: [702.170c, 702.143d]
  says: An effect may make a card in exile plotted, or foretold, perhaps with a foretell cost.
  when:
    - doing: {instruction: $instruction, context: $context}
    - any:
        - [match: {value: $instruction, is: {become_plotted: $things}}, let: {$how: plot}]
        - [match: {value: $instruction, is: {become_foretold: $things}}, let: {$how: foretell}]
    - each: {of: {present: $things}, in: $context, is: $card}
    - zone: {object: $card, zone: exile}
    - owner: {object: $card, player: $player}
  then:
    - proposes: {event: {put_aside: $card, how: $how, cost: $instruction.cost, player: $player}}

- rule: put-aside-where-it-is
  when: [event: {event: {put_aside: $card, how: $how, player: $player}}, turn: {number: $turn}]
  then: [adds: {fact: {set_aside: $card, how: $how, player: $player, turn: $turn}}]

- rule: foretelling-and-plotting-are-seen
  when:
    - any:
        - [event: {event: {moves: $card, to: exile, aside: foretell, whole: $event}}, let: {$word: foretold}]
        - [event: {event: {moves: _, to: exile, aside: plot, becomes: $card, whole: $event}}, let: {$word: plotted}]
        - [event: {event: {put_aside: $card, how: plot, whole: $event}}, let: {$word: plotted}]
  then:
    - occurs: {event: $event, form: "= term($word, $card, 'player', $event.player, 'serial', $event.serial)"}

- rule: given-a-foretell-cost
  when: [event: {event: {put_aside: $card, cost: $cost}}, test: $cost]
  then: [adds: {fact: {foretell_cost: $card, cost: $cost}}]

- rule: cost-equal-to-a-mana-cost
  cites: 107.3h
  says: A cost may be an object's mana cost, perhaps reduced. Its X is that of the spell, and otherwise 0.
  when:
    - stated_cost: {instruction: {mana_cost_of: _, whole: $part}, place: $place}
    - pricing: {context: $context}
    - each: {of: {as_mana: $part}, in: $context, is: $mana}
  then:
    - cost_part: {instruction: {mana: $mana}, place: $place}

# Its X was worked in before the reduction, and is still an X that is paid for.
- rule: x-of-a-reduced-mana-cost-is-paid
  when:
    - stated_cost: {instruction: {mana_cost_of: self}, place: $place}
    - casting: {spell: $spell}
    - mana_cost: {object: $spell, mana: $mana}
    - test: "'{X}' in $mana"
  then:
    - cost_part: {instruction: {mana: "{X}", times: 0}, place: "= $place + (1,)"}

- define: as_mana
  kind: things
  when:
    - each: {of: $value.mana_cost_of, is: $object}
    - mana_cost: {object: $object, mana: $cost}
    - sum: {of: $n, where: [zone: {object: $object, zone: stack}, x_value: {object: $object, x: $n}], is: $x}
  gives: "= mana_less(mana_with_x($cost, $x), $value.less or '{0}')"

- rule: x-of-a-cost-that-is-the-mana-cost
  when:
    - uses: {alternative: $cost}
    - test: "'own_mana_cost' in words($cost) or 'mana_cost_of' in words($cost)"
    - intends: {card: $card}
    - mana_cost: {object: $card, mana: $mana}
    - test: "'{X}' in $mana"
  then:
    - has_x: $card

- rule: use-of-a-permission-triggers
  cites: 603.12
  says: A permission may come with an ability that triggers when it is used.
  when:
    - event: {event: $event}
    - test: $event.permit
    - any:
        - effect: {id: "= $event.permit[1]", ability: {may_play: _, then: $steps}, context: $context}
        - in_force: {source: "= $event.permit[0]", id: "= $event.permit[1]", ability: {may_play: _, then: $steps}, context: $context}
    - test: $steps
  then:
    - follows_up: {instructions: {trigger: $steps}, context: "= bind($context, $event)"}

- rule: x-is-doubled
  cites: 107.3a
  says: An effect may double the X of a spell, which was paid for as it was announced.
  when:
    - doing: {instruction: {double_x: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $spell}
    - x_value: {object: $spell, x: $x}
    - test: $x > 0
  then:
    - proposes: {event: {unsets: {x_value: $spell, x: $x}}}
    - proposes: {event: {sets: {x_value: $spell, x: = 2 * $x}}}

- rule: found-cards-are-exiled
  cites: [701.23a, 614.1a]
  says: An effect may have the cards that a player finds exiled, so that the rest of the search does nothing with them.
  when:
    - doing: {instruction: {give_up_found: $found, to: $takers}, context: $context}
    - max: {of: [$time, $source], where: [member: {of: $takers, is: $source}, timestamp: {object: $source, time: $time}], is: [_, $latest]}
    - in_force: {source: $latest, ability: {takes_found: _, mana: $mana}, context: $theirs}
    - collect: {of: $card, where: [each: {of: $found, in: $context, is: $card}], is: $cards}
  then:
    - expands:
        instructions: [{exile: $cards}, {effect: {may_play: $cards, mana: $mana}}]
        context: $theirs

# The event's own player is the card's owner.
- rule: exiler-is-remembered
  when:
    - event: {event: {moves: _, to: exile, becomes: $card, player: $owner, source: $source}}
    - test: $source and $owner
    - each: {of: {controller_of: self}, in: "= context($source, $owner)", is: $player}
  then: [adds: {fact: {exiler: $card, player: $player}}]

- rule: gift-is-given
  cites: 702.174c
  says: A gift is given when the instant or sorcery that promised it, or a permanent's gift ability, resolves.
  when:
    - any:
        - event: {event: {moves: $object, from: stack, resolved: yes, whole: $event}}
        - event: {event: {ceases: $object, resolved: yes, whole: $event}}
    - stacked: {object: $object, kind: $kind, instructions: $steps, context: $context}
    - cast_with: {object: $context.self, option: gift}
    - test: "$event.to != 'battlefield' if $kind == 'spell' else 'promised' in words($steps)"
  then:
    - occurs: {event: $event, form: {gives_gift: $context.you, player: $context.you, serial: $event.serial}}
