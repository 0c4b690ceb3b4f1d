# The keyword actions that stand for a series of other instructions.
- version: 1

- rule: keyword-action-is-seen
  when:
    - event: $event
    - member:
        of: [explores, connives, exerted, investigates, proliferates, shuffles, discovers, becomes_monarch, is_tempted,
             wins_flip, loses_flip, rolls]
        is: = head($event)
  then:
    - occurs: {event: $event, form: $event}

- rule: exchange-control
  cites: [701.12a, 701.12b]
  says: Two permanents swap controllers at once, or not at all.
  when:
    - doing: {instruction: {exchange_control: $things}, context: $context}
    - collect: {of: $object, where: [each: {of: $things, in: $context, is: $object}, zone: $object], is: [$one, $other]}
    - member: {of: [[$one, $other], [$other, $one]], is: [$given, $taken]}
    - controller: {object: $given, player: $player}
    - not: {controller: {object: $taken, player: $player}}
  then:
    - proposes:
        event:
          starts: {affects: [$taken], with: [control: you]}
          context: = but($context, 'you', $player)
          player: $player
          about: [$taken]

- rule: exchange-life
  cites: 701.12c
  says: Players who exchange life totals each gain or lose what it takes to reach the other's.
  when:
    - doing: {instruction: {exchange_life: $players}, context: $context}
    - collect: {of: $player, where: [each: {of: $players, in: $context, is: $player}], is: [$one, $other]}
    - member: {of: [[$one, $other], [$other, $one]], is: [$low, $high]}
    - life: {player: $low, amount: $less}
    - life: {player: $high, amount: $more}
    - test: $less < $more
    - not:
        - in_force: {ability: {cant: $patterns}, context: $theirs}
        - member: {of: $patterns, is: $pattern}
        - member: {of: [{gains_life: $low, player: $low}, {loses_life: $high, player: $high}], is: $form}
        - holds: {condition: {fits: $form, pattern: $pattern}, in: $theirs}
  then:
    - proposes: {event: {gains_life: $low, amount: = $more - $less}}
    - proposes: {event: {loses_life: $high, amount: = $more - $less}}

- rule: fight-each-other
  when:
    - doing: {instruction: {fight_each_other: $things}, context: $context}
    - collect: {of: $object, where: [each: {of: $things, in: $context, is: $object}], is: [$one, $other]}
  then:
    - expands: {instructions: {fight: $one, with: $other}, context: $context}

- rule: gain-an-ability-of-choice
  when: [doing: {instruction: {gain_one_of: $abilities, on: $things, until: $until}, context: $context}]
  then:
    - expands:
        instructions: [{select: $abilities, of: ability, as: gained}, {gain_selected: $things, until: $until}]
        context: $context

- rule: gain-the-ability-chosen
  when: [doing: {instruction: {gain_selected: $things, until: $until}, context: $context}]
  then: [expands: {instructions: {effect: {affects: $things, with: [gain: $context.gained]}, until: $until}, context: $context}]

- rule: top-or-bottom
  when: [doing: {instruction: {top_or_bottom: $things}, context: $context}]
  then:
    - expands:
        instructions: [{select: [top, bottom], of: end of the library, as: end, by: {owner_of: $things}}, to_that_end: $things]
        context: $context

- rule: to-the-end-chosen
  when: [doing: {instruction: {to_that_end: $things}, context: $context}]
  then: [expands: {instructions: {move: $things, to: library, position: $context.end}, context: $context}]

- rule: goad
  cites: [701.15a, 701.15b]
  says: Until the goading player's next turn, the creature attacks if able, and attacks another player if able.
  when:
    - doing: {instruction: {goad: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - member: {of: [{attacks: {is: $object}}, {attacks: {is: $object}, to: [player, not: you]}], is: $duty}
  then:
    - proposes: {event: {starts: {must: $duty}, until: your_next_turn, context: $context, player: $context.you, about: [$object]}}

- rule: investigate
  cites: 701.16a
  says: To investigate is to create a Clue.
  when: [doing: {instruction: {investigate: $times, as: $name}, context: $context}]
  then:
    - expands:
        instructions: {repeat: $times, do: [{create: {predefined: Clue}, as: $name}, make: {investigates: $context.actor}]}
        context: $context

- rule: clash
  cites: [701.30a, 701.30d]
  says: Each clashing player reveals their top card and may put it on the bottom; the higher mana value wins.
  when: [doing: {instruction: {clash: _, as: $name}, context: $context}]
  then:
    - expands:
        instructions:
          - {pick: opponent, as: rival}
          - {note_amount: {minus: [mana_value: {top: 1, of: actor}, mana_value: {top: 1, of: {that: rival}}]}, as: lead}
          - move: {choose: card, among: {top: 1, of: actor}, up_to: yes, usually: none}
            to: library
            position: bottom
            by: [actor, that: rival]
          - {if: {number: {that: lead}, is: {at_least: 1}}, as: $name}
        context: $context

- rule: detain
  cites: 701.35a
  says: Until its detainer's next turn, a permanent can't attack, block or have its abilities activated.
  when:
    - doing: {instruction: {detain: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - proposes:
        event:
          starts: {cant: [attacks: {is: $object}, blocks: {is: $object}, activated: {is: $object}]}
          until: your_next_turn
          context: = context($context.self, $context.you)
          player: $context.you

- rule: manifest
  cites: [701.40a, 701.40e, 701.58a]
  says: Cards are manifested or cloaked one at a time, entering face down.
  when:
    - any:
        - doing: {instruction: {manifest: $things, whole: $instruction}, context: $context}
        - doing: {instruction: {cloak: $things, whole: $instruction}, context: $context}
  then:
    - expands:
        instructions: {for_each: {present: $things}, do: {put_face_down: = head($instruction), as: $instruction.as}}
        context: $context

- rule: put-a-card-face-down
  when: [doing: {instruction: {put_face_down: $how}, context: $context}]
  then: [proposes: {event: {moves: $context.each, to: battlefield, face_down: yes, how: $how, player: $context.actor}}]

- rule: is-manifested
  when: [event: {event: {moves: _, to: battlefield, becomes: $new, how: $how}}, test: "$how in ('manifest', 'cloak')"]
  then: [adds: {fact: {manifested: $new, cloaked: = $how == 'cloak'}}]

- rule: cloak-has-ward
  cites: 701.58a
  says: A cloaked permanent has ward {2} while it is face down.
  when: [manifested: {object: $object, cloaked: yes}, face_down: $object, timestamp: {object: $object, time: $time}]
  then:
    - continuous:
        effect: [$object, cloaked]
        ability: {affects: self, with: [gain: {ward: [mana: "{2}"]}]}
        context: {self: $object}
        time: $time

- rule: turn-a-manifested-card-up
  cites: [701.40b, 701.58b]
  says: A manifested or cloaked creature card may be turned face up for its mana cost.
  when:
    - supposed: {verb: turn up, things: [$object], context: $context}
    - manifested: $object
    - face_down: $object
    - controller: {object: $object, player: $context.you}
    - copiable: {object: $object, face: $face}
    - test: "'Creature' in listed($face.types) and $face.cost"
  then:
    - suits: turn up
    - expands: {instructions: [must_pay: {mana: $face.cost}, make: {turned_face_up: $object}], context: "= but($context, 'self', $object)"}

- rule: no-longer-manifested
  when: [event: {event: {turned_face_up: $object}}, manifested: $object]
  then: [drops: {fact: {manifested: $object}}]

- rule: turn-face-up
  cites: [708.8, 701.40g]
  says: An effect may turn a face-down permanent up, unless it is an instant or sorcery card.
  when:
    - doing: {instruction: {turn_face_up: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - face_down: $object
    - copiable: {object: $object, face: $face}
    - test: $face.types and 'Instant' not in $face.types and 'Sorcery' not in $face.types
  then:
    - proposes: {event: {turned_face_up: $object}}

- rule: turn-face-down
  cites: [708.2a, 712.16]
  says: An effect may turn a permanent face down, unless it is double-faced.
  when:
    - doing: {instruction: {turn_face_down: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - card: {object: $object, layout: $layout}
    - test: $layout not in ('transform', 'modal_dfc', 'meld')
  then:
    - proposes: {event: {sets: {face_down: $object}, player: $context.actor, about: [$object]}}

- rule: exert
  cites: 701.43a
  says: An exerted permanent does not untap in that player's next untap step.
  when:
    - doing: {instruction: {exert: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
  then:
    - proposes: {event: {exerted: $object, player: $context.actor}}
    - proposes:
        event:
          starts: {cant: [{becomes_untapped: {is: $object}, in_untap_step: yes, player: you}]}
          until: {next_untap: you}
          context: = context($object, $context.actor)
          player: $context.actor

- rule: explore
  cites: 701.44a
  says: Its controller reveals their top card. A land goes to hand; otherwise it gets a counter and the card may be binned.
  when:
    - doing: {instruction: {explore: $things}, context: $context}
    - each: {of: $things, in: $context, is: $object}
    - held_by: {object: $object, player: $player}
  then:
    - expands:
        instructions:
          - {note: {top: 1, of: actor}, as: explored}
          - if: {check: {that: explored}, is: land}
            then: [{move: {that: explored}, to: hand}]
            else:
              - {put_counters: +1/+1, on: {each: {is: $object}}, amount: 1}
              - may: [{move: {that: explored}, to: graveyard}]
          - make: {explores: $object}
        context: = but($context, 'actor', $player)

- rule: learn
  cites: 701.48a
  says: A player who learns may discard a card to draw one.
  when: [doing: {instruction: {learn: _}, context: $context}]
  then:
    - expands: {instructions: {may: [discard: {choose: card, in: hand, of: actor}], then: [draw: 1]}, context: $context}
    - assumes: {text: no Lesson is taken from outside the game}

- rule: connive
  cites: [701.50a, 701.50d]
  says: Its controller draws, then discards, and it gets a counter for each nonland card discarded.
  when:
    - doing: {instruction: {connive: $things, count: $count}, context: $context}
    - each: {of: $things, in: $context, is: $object}
    - held_by: {object: $object, player: $player}
    - amount: {of: {natural: $count}, in: $context, is: $n}
    - test: $n > 0
  then:
    - expands:
        instructions:
          - draw: $n
          - {discard: {choose: card, count: $n, in: hand, of: actor}, as: connived}
          - {put_counters: +1/+1, on: {each: {is: $object}}, amount: {count: {those: {that: connived}, which: {not: land}}}}
          - make: {connives: $object}
        context: = but($context, 'actor', $player)

- rule: discover
  cites: 701.57a
  says: Exile down to a cheap enough nonland card, cast it free or take it, and put the rest on the bottom.
  when:
    - doing: {instruction: {discover: $amount}, context: $context}
    - amount: {of: $amount, in: $context, is: $n}
    - let: {$cheap: [card, not: land, mana_value: {at_most: $n}]}
  then:
    - expands:
        instructions:
          - {exile: {down_to: $cheap, of: actor}, as: passed}
          - {note: {those: {present: {that: passed}}, which: $cheap}, as: discovered}
          - may: [{cast: {that: discovered}, free: yes}]
          - {move: {each: {is: {that: discovered}}, in: exile}, to: hand}
          - {move: {each: {is: {that: passed}}, in: exile}, to: library, position: bottom}
          - make: {discovers: $context.actor, amount: $n}
        context: $context

- rule: suspect
  cites: 701.60a
  says: A creature may become suspected.
  when: [doing: {instruction: {suspect: $things}, context: $context}]
  then: [expands: {instructions: {mark: $things, with: suspected}, context: $context}]

- rule: suspected-creature
  cites: 701.60c
  says: A suspected permanent has menace and can't block.
  when: [marked: {object: $object, mark: suspected}, zone: $object, timestamp: {object: $object, time: $time}]
  then:
    - continuous:
        effect: [$object, suspected]
        ability: {affects: self, with: [gain: menace, gain: {cant: [blocks: self]}]}
        context: {self: $object}
        time: $time

- rule: manifest-dread
  cites: 701.62a
  says: Of the top two cards, one is manifested and the other goes to the graveyard.
  when: [doing: {instruction: {manifest_dread: _, as: $name}, context: $context}]
  then:
    - expands:
        instructions:
          - {note: {top: 2, of: actor}, as: dreaded}
          - {manifest: {choose: card, among: {that: dreaded}}, as: $name}
          - {move: {unmoved: {that: dreaded}}, to: graveyard}
        context: $context

- rule: put-below-the-top
  cites: 401.7
  says: A card may be put a number of places from the top of a library.
  when: [doing: {instruction: {bury: $things, below: $depth}, context: $context}]
  then:
    - expands:
        instructions: [{move: $things, to: library, position: top, as: buried}, {reorder: {that: buried}, below: $depth}]
        context: $context

- rule: is-to-enter-changed
  when:
    - doing: {instruction: {move: $things, to: battlefield, being: $changes}, context: $context}
    - test: $changes
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - proposes: {event: {sets_off: $object, with: $changes, context: $context}}

- rule: enters-changed
  cites: 611.2e
  says: An effect that says what a permanent "is" applies as it is put onto the battlefield.
  when:
    - event: {event: {sets_off: $object, with: $changes, context: $context}}
    - event: {event: {moves: $object, to: battlefield, becomes: $new, serial: $id}}
    - turn: {number: $turn}
  then:
    - adds: {fact: {effect: $id, ability: {affects: [$new], with: $changes}, context: $context, turn: $turn}}

- rule: copy-of-a-card-is-cast
  cites: 707.12
  says: A copy of a card that is cast is a spell, and still a copy.
  when: [event: {event: {moves: $copy, to: stack, becomes: $spell}}, card_copy: $copy]
  then: [adds: {fact: {spell_copy: $spell}}]

- rule: copy-of-a-card-ceases
  cites: 704.5e
  says: A copy of a card that was not cast ceases to exist.
  when: [card_copy: $copy]
  then: [state_based: {event: {ceases: $copy}}]

- rule: remove-from-combat
  cites: 506.4
  says: An effect may remove a creature from combat.
  when:
    - doing: {instruction: {remove_from_combat: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - proposes: {event: {leaves_combat: $object}}

- rule: unattach
  cites: 701.3d
  says: To unattach is to move it off what it is on, leaving it on the battlefield.
  when:
    - doing: {instruction: {unattach: $things}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - attached: {object: $object, to: $host}
  then:
    - proposes: {event: {unattached: $object, to: $host}}

- {define: came_up, kind: condition, when: [test: $in.flip == $value]}

- rule: flip-a-coin
  cites: 705.2
  says: The player calls the flip, and wins it or loses it.
  when: [doing: {instruction: {flip_coin: $won, else: $lost}, context: $context}]
  then:
    - expands:
        instructions:
          - {select: [won, lost], of: "coin flip, at random", as: flip}
          - if: {came_up: won}
            then: "= joined(term('make', term('wins_flip', $context.actor)), $won)"
            else: "= joined(term('make', term('loses_flip', $context.actor)), $lost)"
        context: $context

- rule: roll-a-die
  cites: 706.1a
  says: A die gives a number from one to its number of sides.
  when: [doing: {instruction: {roll: $sides, as: $name}, context: $context}]
  then:
    - expands:
        instructions:
          - {select: "= numbers(1, $sides)", of: "die roll, at random", as: = $name or 'result'}
          - tell_roll: {that: = $name or 'result'}
        context: $context

- rule: die-was-rolled
  when: [doing: {instruction: {tell_roll: $result}, context: $context}, amount: {of: $result, in: $context, is: $n}]
  then: [proposes: {event: {rolls: $context.actor, amount: $n}}]
