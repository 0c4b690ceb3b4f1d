# When a part of a card that is not understood could change an answer. facts/aspects.yaml lists the aspects.
- version: 1

- rule: unread-ability-is-at-work
  when:
    - in_force: {ability: {unread: $kind, may_affect: $aspects, whole: $part}, source: $object}
    - test: $kind not in ('trigger', 'activated', 'effect')
    - member: {of: = 'characteristics' if $aspects == null else $aspects, is: $aspect}
    - test: $aspect != 'triggers' or $part.events == null
  then:
    - doubt: {object: $object, part: $part, aspect: $aspect}

# Whatever little the keyword itself may do, another ability can ask who has it.
- rule: unread-keyword-is-looked-for
  when:
    - has_ability: {object: $object, ability: {unread: _, whole: $part}}
    - test: $part.text
    - any: [in_force: {ability: $asker}, [stacked: {object: $waiting, instructions: $asker}, zone: $waiting]]
    - any:
        - member: {of: "= within($asker, 'has')", is: {has: $keyword}}
        - [member: {of: "= within($asker, 'gain_keywords')", is: {gain_keywords: _, among: $all}}, member: {of: $all, is: $keyword}]
    - test: lower($part.text)[:len($keyword)] == $keyword
  then:
    - doubt: {object: $object, part: $part, aspect: characteristics}

- rule: doubt-meets-the-answer
  when:
    - consulted: $word
    - covers: {consulted: $word, aspect: $aspect}
    - doubt: {aspect: $aspect, object: $object, part: $part}
  then:
    - caveat: {object: $object, part: $part}

- rule: any-creature-might-die
  when: [type: {type: Creature, object: $object}, zone: {object: $object, zone: battlefield}]
  then: [state_hangs_on: survival]

- rule: a-bonus-might-save-it
  when:
    - any: [state_based: {event: {destroyed: $object}}, state_based: {event: {moves: $object}}]
    - type: {object: $object, type: Creature}
  then:
    - state_hangs_on: read toughness

# These events are worked out only while something watches for them.
- rule: unread-trigger-may-be-watching
  when:
    - any: [in_force: {ability: {unread: _, whole: $part}}, watches: {word: unread, pattern: $part}]
    - member: {of: $part.events, is: $word}
    - test: $word in ('counter_removed', 'adds_mana', 'set_off')
  then:
    - watches: {word: $word, looks: never}

- rule: unread-trigger-may-have-gone-off
  when:
    - moment: $moment
    - any:
        - [in_force: {ability: {unread: $kind, whole: $part}, source: $object}, test: "$kind == 'trigger' or $part.events or 'triggers' in listed($part.may_affect)"]
        - watches: {word: unread, pattern: $part, source: $object}
    - occurs: {form: $form}
    - test: $part.events == null or head($form) in listed($part.events)
  then:
    - may_have_triggered: {object: $object, part: $part}

- rule: unread-way-to-make-mana
  when:
    - in_force: {source: $object, ability: $ability, context: $context}
    - test: head($ability) == 'cost' or $ability.unread in ('activated', 'keyword')
    - holds: {condition: {adds_mana: $ability}, in: null}
    - member: {of: "= within($ability, 'unread')", is: $part}
    - any: [let: {$player: $context.you}, [test: "'any_player' in listed($ability.only)", seat: $player]]
  then:
    - unread_source: {object: $object, part: $part, player: $player}

- rule: unread-part-may-add-mana
  when:
    - examined: $object
    - has_ability: {object: $object, ability: $ability}
    - member: {of: "= within($ability.do or $ability, 'unread')", is: $part}
    - test: "'mana' in listed($part.may_affect)"
  then:
    - unread_production: {object: $object, part: $part}

- rule: unread-part-may-be-activated
  when:
    - has_ability: {ability: {unread: $kind, may_affect: $aspects, whole: $part}, object: $object}
    - test: $kind == 'activated' or ($kind == 'keyword' and ($aspects == null or 'activating' in listed($aspects)))
  then:
    - unread_ability: {object: $object, part: $part}

- rule: restriction-is-unread
  when: [restricted: {restriction: {unread: _, whole: $part}, subject: $object}]
  then: [unread_restriction: {object: $object, part: $part}]

- rule: cost-is-unread
  when: [cost_part: {instruction: $cost}, member: {of: "= within($cost, 'unread')", is: $part}, pricing: $event]
  then: [unread_cost: {object: = subject($event), part: $part}]

- rule: unread-keyword-may-be-the-option
  when:
    - uses: $option
    - casting: {spell: $spell}
    - has_ability: {object: $spell, ability: {unread: keyword, whole: $part}}
    - test: $part.text and lower($part.text)[:len($option)] == $option
  then:
    - unread_cost: {object: $spell, part: $part}

- rule: unread-part-may-permit
  when:
    - intends: {card: $card}
    - not: {permitted: $card}
    - has_ability: {object: $card, ability: {unread: $kind, may_affect: $aspects, whole: $part}}
    - test: $kind in ('keyword', 'static', 'face') and ($aspects == null or 'casting' in listed($aspects))
  then:
    - unread_card: {object: $card, part: $part}

- rule: face-is-missing
  when: [has_ability: {ability: {unread: face, whole: $part}, object: $object}]
  then: [unread_face: {object: $object, part: $part}]

- rule: missing-face-is-needed
  when:
    - any:
        - doing: {instruction: {transform: $things}, context: $context}
        - doing: {instruction: {move: $things, transformed: yes}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - unread_face: {object: $object, part: $part}
  then:
    - beyond_the_rules: {object: $object, part: $part}

- rule: unread-keyword-on-a-resolving-spell
  when:
    - resolving: $spell
    - in_force: {source: $spell, ability: {unread: $kind, may_affect: $aspects, whole: $part}}
    - test: $kind in ('keyword', 'static') and $aspects == null
  then:
    - unread_resolution: {object: $spell, part: $part}

- rule: unread-effect-may-keep-it-resolving
  when:
    - does_nothing: {object: $object, reason: all of its targets are illegal}
    - stacked: {object: $object, source: $source, instructions: $instructions}
    - member: {of: "= within($instructions, 'unread')", is: $part}
    - test: $part.text == null or 'target' in $part.text
  then:
    - unread_resolution: {object: $source, part: $part}

- rule: unread-trigger-may-lack-a-target
  when:
    - stacked: {kind: trigger, object: $trigger, source: $source, instructions: $instructions}
    - zone: $trigger
    - member: {of: "= within($instructions, 'unread')", is: $part}
  then:
    - unread_on_stack: {object: $source, part: $part}

- rule: unread-keyword-may-be-the-one
  when:
    - asks: {verb: has, object: $object}
    - not: {is_so: _}
    - has_ability: {object: $object, ability: {unread: keyword, whole: $part}}
  then:
    - unread_answer: {object: $object, part: $part}
