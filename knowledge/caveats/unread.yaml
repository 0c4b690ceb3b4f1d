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

- rule: unread-mana-ability-is-looked-for
  when:
    - has_ability: {object: $object, ability: {unread: _, may_affect: $aspects, whole: $part}}
    - test: "'mana' in listed($aspects)"
    - any: [in_force: {ability: $asker}, [stacked: {object: $waiting, instructions: $asker}, zone: $waiting]]
    - test: "'with_mana_ability' in words($asker) or 'with_mana_ability' in words($asker.do)"
  then:
    - doubt: {object: $object, part: $part, aspect: characteristics}

- rule: unread-way-of-entering
  when:
    - event: {event: {moves: $card, to: battlefield, becomes: $new}}
    - entering: $new
    - has_ability: {object: $new, ability: {unread: _, may_affect: $aspects, whole: $part}}
    - any:
        - test: "'own_entry' in listed($aspects)"
        - - test: "'targeting' in listed($aspects)"
          - subtype: {object: $new, subtype: Aura}
          - not: {ability: {object: $new, ability: {enchant: _}}}
  then:
    - doubt: {object: $card, part: $part, aspect: entering}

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
    - consulted: read triggered
    - moment: $moment
    - any:
        - [in_force: {ability: {unread: $kind, whole: $part}, source: $object}, test: "$kind == 'trigger' or $part.events or 'triggers' in listed($part.may_affect)"]
        - watches: {word: unread, pattern: $part, source: $object}
    - occurs: {form: $form}
    - test: $part.events == null or head($form) in listed($part.events)
    - any: [not: {foreseeing: _}, test: "'mana' in listed($part.may_affect or 'mana')"]
    # A mana ability would not wait on the stack, and a Saga would wait for its chapter.
    - count:
        where:
          - test: $part.unread == 'trigger' and 'mana' not in listed($part.may_affect or 'mana')
          - not: {subtype: {object: $object, subtype: Saga}}
        is: $waits
  then:
    - doubt: {object: $object, part: $part, leaves: = 'stack' if $waits else null}

- rule: condition-is-unread
  when:
    - consulted: read triggered
    - noticed: {source: $source, id: $id, ability: $ability, form: $form, pattern: $pattern}
    - member: {of: $pattern.only, is: $part}
    - not: {suppressed: {source: $source, id: $id, form: $form}}
    - count: {where: [holds: {condition: {adds_mana: $ability.do}, in: null}], is: $mana}
  then:
    - doubt: {object: $source, part: $part, leaves: = null if $mana else 'stack'}

- rule: unread-way-to-make-mana
  when:
    - in_force: {source: $object, ability: $ability, context: $context}
    - test: head($ability) == 'cost' or $ability.unread in ('activated', 'keyword')
    - holds: {condition: {adds_mana: $ability}, in: null}
    - member: {of: "= within($ability, 'unread')", is: $part}
    - any: [let: {$player: $context.you}, [test: "'any_player' in listed($ability.only)", seat: $player]]
  then:
    - unread_source: {object: $object, part: $part, player: $player}

- rule: unread-source-may-be-wanted
  when:
    - making_mana: {player: $payer, object: $tapped}
    - unread_source: {object: $object, part: $part, player: $player}
    - test: $player == $payer or $object == $tapped
  then:
    - doubt: {object: $object, part: $part}

# The command takes the first ability that can be used and gives the mana named. A plain one always can be.
- rule: unread-source-may-be-the-one-tapped
  when:
    - tapping: {object: $object, mana: $named}
    - has_ability: {object: $object, ability: {unread: _, whole: $part}, id: $id}
    - unread_source: {object: $object, part: $part}
    - not:
        - taps_for_mana: {object: $object, id: $earlier, ability: {cost: [tap_symbol], only: null, do: [add: $made]}}
        - test: $earlier < $id and $named in (null, $made)
  then:
    - doubt: {object: $object, part: $part}

- rule: unread-part-may-add-mana
  when:
    - consulted: read would_produce
    - examined: $object
    - has_ability: {object: $object, ability: $ability}
    - member: {of: "= within($ability.do or $ability, 'unread')", is: $part}
    - test: "'mana' in listed($part.may_affect)"
  then:
    - doubt: {object: $object, part: $part}

- rule: unread-part-may-be-activated
  when:
    - has_ability: {ability: {unread: $kind, may_affect: $aspects, whole: $part}, object: $object}
    - test: $kind == 'activated' or ($kind == 'keyword' and ($aspects == null or 'activating' in listed($aspects)))
  then:
    - unread_ability: {object: $object, part: $part}

- rule: unread-ability-may-be-the-missing-one
  when: [lacks_ability: $object, unread_ability: {object: $object, part: $part}]
  then: [doubt: {object: $object, part: $part}]

- rule: unread-keyword-may-change-the-numbering
  when: [numbering: $object, unread_ability: {object: $object, part: {unread: keyword, whole: $part}}]
  then: [doubt: {object: $object, part: $part}]

# What an ability does with its own card decides where it works (113.6m).
- rule: unread-part-may-work-from-elsewhere
  when:
    - activating: {object: $object, id: $id, ability: $ability}
    - consulted: read forbidden
    - not: {in_force: {source: $object, id: $id}}
    - member: {of: "= within($ability, 'unread')", is: $part}
  then:
    - doubt: {object: $object, part: $part}

# A sentence about X or about the ability itself may set its price.
- rule: unread-part-may-set-the-price
  when:
    - activating: {object: $object, ability: $ability}
    - consulted: read total_cost
    - member: {of: "= within($ability, 'unread')", is: {unread: $kind, whole: $part}}
    - any: [test: $kind == 'restriction', has_x: $object]
  then:
    - doubt: {object: $object, part: $part}

- rule: restriction-is-unread
  when: [consulted: read forbidden, restricted: {restriction: {unread: _, whole: $part}, subject: $object}]
  then: [doubt: {object: $object, part: $part}]

- rule: cost-is-unread
  when: [consulted: read total_cost, cost_part: {instruction: $cost}, member: {of: "= within($cost, 'unread')", is: $part}, pricing: $event]
  then: [doubt: {object: = subject($event), part: $part}]

- rule: unread-keyword-may-be-the-option
  when:
    - consulted: read total_cost
    - uses: $option
    - casting: {spell: $spell}
    - has_ability: {object: $spell, ability: {unread: keyword, whole: $part}}
    - test: $part.text and lower($part.text)[:len($option)] == $option
  then:
    - doubt: {object: $spell, part: $part}

- rule: unread-change-to-a-morph-cost
  when:
    - doing: {instruction: {unmask: _}, context: $context}
    - copiable: {object: $context.self, face: $face}
    - member: {of: $face.abilities, is: {unread: static, may_affect: $aspects, whole: $part}}
    - test: $aspects == null or 'costs' in listed($aspects)
  then:
    - doubt: {object: $context.self, part: $part}

- rule: unread-part-may-permit
  when:
    - consulted: uses
    - intends: {card: $card}
    - not: {permitted: $card}
    - has_ability: {object: $card, ability: {unread: $kind, may_affect: $aspects, whole: $part}}
    - test: $kind in ('keyword', 'static', 'face') and ($aspects == null or 'casting' in listed($aspects) or 'own_casting' in listed($aspects))
  then:
    - doubt: {object: $card, part: $part}

- rule: unread-part-may-offer-it
  when:
    - unknown_option: _
    - intends: {card: $card}
    - has_ability: {object: $object, ability: {unread: $kind, whole: $part}}
    - test: $kind in ('keyword', 'static', 'face')
    - any: [test: $object == $card, [unknown_option: splice, zone: {object: $object, zone: hand}]]
  then:
    - unread_option: {object: $object, part: $part}

- rule: unread-part-may-be-another-way-to-cast
  when:
    - tries_every_way: {}
    - intends: {card: $card}
    - has_ability: {object: $card, ability: {unread: $kind, may_affect: $aspects, whole: $part}}
    - test: $kind in ('keyword', 'static', 'face')
    # A keyword that only offers another way is said to affect nothing.
    - any:
        - test: $aspects == null or ($kind == 'keyword' and $aspects == ())
        - [member: {of: [casting, own_casting, costs], is: $aspect}, test: $aspect in listed($aspects)]
  then:
    - doubt: {object: $card, part: $part}

- rule: option-is-in-doubt
  when: [unknown_option: _, unread_option: {object: $object, part: $part}]
  then: [doubt: {object: $object, part: $part}]

- rule: face-is-missing
  when: [has_ability: {ability: {unread: face, whole: $part}, object: $object}]
  then: [unread_face: {object: $object, part: $part}]

- rule: missing-face-has-a-mana-value
  when: [asked_about: $object, consulted: read mana_value, unread_face: {object: $object, part: $part}]
  then: [doubt: {object: $object, part: $part}]

- rule: missing-face-is-needed
  when:
    - unread_face: {object: $object, part: $part}
    - any:
        - doing: {instruction: {transform: $things}, context: $context}
        - doing: {instruction: {move: $things, transformed: yes}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
  then:
    - doubt: {object: $object, part: $part}

- rule: unread-effect-may-have-targets
  when:
    - aiming: {instructions: $instructions, source: $source}
    - member: {of: "= within($instructions, 'unread')", is: {unread: effect, untargeted: null, whole: $part}}
  then:
    - unread_aim: {object: $source, part: $part}

# It may have been illegal. Where targets change a price, more than that is in doubt.
- rule: unread-targets-may-be-illegal
  when:
    - aiming: _
    - unread_aim: {object: $source, part: $part}
    - count:
        where:
          - in_force: {ability: $ability}
          - test: "'targeting' in words($ability) or 'targets_of' in words($ability)"
        is: $priced
  then:
    - doubt: {object: $source, part: $part, leaves: = null if $priced else 'deed'}

- rule: unread-instruction-is-passed-over
  when: [doing: {instruction: {unread: _, whole: $part}, context: $context}]
  then: [doubt: {object: $context.self, part: $part, leaves: $part.touches}]

- rule: unread-way-of-casting
  when:
    - has_ability: {object: $card, ability: {unread: _, may_affect: $aspects, whole: $part}}
    - test: "'own_casting' in listed($aspects)"
    - any: [intends: {card: $card}, zone: {object: $card, zone: stack}]
  then:
    - doubt: {object: $card, part: $part, aspect: characteristics}

- rule: unread-keyword-on-a-resolving-spell
  when:
    - resolving: $spell
    - in_force: {source: $spell, ability: {unread: $kind, may_affect: $aspects, whole: $part}}
    - test: $kind in ('keyword', 'static') and $aspects == null
  then:
    - doubt: {object: $spell, part: $part}

- rule: unread-effect-may-keep-it-resolving
  when:
    - resolving: _
    - does_nothing: {object: $object, reason: all of its targets are illegal}
    - stacked: {object: $object, source: $source, instructions: $instructions}
    - member: {of: "= within($instructions, 'unread')", is: $part}
    - test: not $part.untargeted
    - test: $part.text == null or 'target' in $part.text
  then:
    - doubt: {object: $source, part: $part}

- rule: unread-trigger-may-lack-a-target
  when:
    - recalling: stack
    - stacked: {kind: trigger, object: $trigger, source: $source, instructions: $instructions}
    - zone: $trigger
    - member: {of: "= within($instructions, 'unread')", is: {unread: _, untargeted: null, whole: $part}}
  then:
    - doubt: {object: $source, part: $part}

- rule: unread-keyword-may-be-the-one
  when:
    - asks: {verb: has, object: $object}
    - not: {is_so: _}
    - has_ability: {object: $object, ability: {unread: keyword, whole: $part}}
  then:
    - doubt: {object: $object, part: $part}
