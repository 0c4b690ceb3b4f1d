# Carrying a spell from its card to the stack.
- version: 2

- rule: would-be-targeted
  when: [seeking: {context: $context}, may_be_target: $thing]
  then:
    - attempts: {form: {targeted: $thing, source: $context.self, other: = $context.stack_object or $context.self, player: $context.you}}

- {define: spell, kind: filter, when: [as_spell: $it]}

- {define: cast_from, kind: filter, when: [as_spell: $it, zone: {object: $it, zone: $value}]}

- rule: own-keywords-for-casting
  when: [intends: {card: $card, way: cast}, ability: {object: $card, ability: $ability, id: $id}]
  then: [casts_with: {card: $card, ability: $ability, place: $id}]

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

- rule: spell-remembers-its-zone
  when: [event: {event: {moves: _, to: stack, from: $zone, becomes: $spell}}]
  then: [adds: {fact: {cast_from: $spell, zone: $zone}}]

- rule: spell-remembers-a-caster-who-does-not-own-it
  when: [event: {event: {cast: $spell, player: $player}}, not: {owner: {object: $spell, player: $player}}]
  then: [adds: {fact: {cast_by_another: $spell}}]

- rule: granted-way-of-casting-goes-with-the-spell
  cites: 400.7g
  says: An ability that was granted to the card and let it be cast still applies to the spell.
  when:
    - event: {event: {moves: $card, to: stack, options: $options, becomes: $spell}}
    - member: {of: $options, is: $option}
    - ability: {object: $card, ability: $ability, id: $id}
    - test: $id[0] == 2 and head($ability) == $option
  then: [adds: {fact: {cast_with: $spell, option: $option}}]

- rule: spell-remembers-its-options
  when: [event: {event: {moves: _, to: stack, options: $options, becomes: $spell}}, member: {of: $options, is: $option}]
  then: [adds: {fact: {cast_with: $spell, option: $option}}]

- rule: unread-spell-ability
  when:
    - casting: {spell: $spell}
    - in_force: {source: $spell, ability: {unread: effect, whole: $part}, id: $id}
  then:
    - spell_text: {instructions: $part, place: $id}

- rule: spree-is-one-choice
  cites: 702.172a
  says: The modes of a spree are printed one to a line, and are all one choice.
  when:
    - announcing: $steps
    - test: not is_term($steps)
    - collect:
        of: [$place, $step]
        where: [member: {of: $steps, is: {modes: _, whole: $step}, place: $place}, test: "within($step, 'mode_cost')"]
        is: $priced
    - test: len($priced) > 1
    - collect:
        of: [$line, $place, $mode]
        where: [member: {of: $priced, is: [$line, modes: $own]}, member: {of: $own, is: $mode, place: $place}]
        is: $modes
    - collect:
        of: [$place, "= but($step, 'modes', lasts($modes)) if ($place, $step) == $priced[0] else $step"]
        where: [member: {of: $steps, is: $step, place: $place}, test: "($place, $step) not in rest($priced)"]
        is: $text
  then:
    - reads_as: = lasts($text)

# Such a text is read twice, as two modes: with what is in its brackets, and without.
- rule: brackets-stand
  when:
    - announcing: {part: {modes: [$whole, _], whole: $part}, context: $context}
    - test: within($part, 'brackets') and not $context.cleaved
  then:
    - reads_as: {part: {do: [$whole], by: $part.by}}

- rule: brackets-are-cleaved
  cites: 702.148a
  says: A spell whose cleave cost is paid loses the text in square brackets.
  when:
    - announcing: {part: {modes: [_, $cleaved], whole: $part}, context: $context}
    - test: within($part, 'brackets') and $context.cleaved
  then:
    - reads_as: {part: {do: [$cleaved], by: $part.by}}

- rule: target-of-a-cost-not-chosen
  cites: 601.2c
  says: A part that hangs on how the spell is paid for needs its targets only if it will happen.
  when:
    - announcing: {part: {if: $condition, do: null, whole: $part}, context: $context}
    - holds: {condition: {about_its_costs: $condition}, in: null}
    - count: {where: [holds: {condition: $condition, in: $context}], is: $met}
  then:
    - reads_as: = but($part, 'else' if $met else 'then', ())

- define: about_its_costs
  kind: condition
  when:
    - not:
        - member: {of: $value, is: $part}
        - not:
            - any:
                - [test: head($part) == 'not', holds: {condition: {about_its_costs: = subject($part)}}]
                - - match: {value: $part, is: {check: self, is: $test}}
                  - test: "'cast_with' in words($test) or 'kicked_with' in words($test)"

- rule: nothing-to-divide
  cites: 601.2d
  says: Each target gets at least one of what is divided, so with nothing to divide none is chosen.
  when:
    - announcing: {part: $part, context: $context}
    - test: $part.divided
    - let: {$key: "= 'to' if $part.to else 'on'"}
    - match: {value: "= $part[$key]", is: {target: _, whole: $target}}
    - test: not $target.at_least and ($target.count == 'any' or $target.up_to or $target.at_least == 0)
    - amount: {of: "= $part.damage if head($part) == 'damage' else $part.amount", in: $context, is: $whole}
    - test: $whole <= 0
  then:
    - reads_as: = but($part, $key, but($target, 'count', 0))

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
        by: = ($source, $id) if $single or $ability.once_a_turn or $ability.uses or $ability.then else null
        option: $option
        alternative: = () if $ability.free else $ability.alternative
        additional: $ability.additional
        move: {rider: $ability, tapped: "= 'yes' if $ability.tapped and $way == 'play' else null"}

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

- rule: exiled-afterwards
  when: [event: {event: {moves: _, to: stack, rider: {may_play: _, then_exile: yes}, becomes: $spell}}]
  then: [adds: {fact: {marked: $spell, mark: to be exiled}}]

- rule: done-for-all-at-once
  cites: 608.2f
  says: What is done for each of several things is done for all at once, unless it has to go one at a time.
  when:
    - asked_for_each: $steps
    - test: "'choose' not in words($steps) and (len($steps) < 2 or not names_given($steps))"
    - not:
        - member: {of: $steps, is: $step}
        - any: [test: not is_term($step) or $step.divided, not: {simultaneous: = head($step)}]
  then:
    - all_at_once: $steps

- define: times_paid
  kind: amount
  takes: [of]
  when:
    - sum: {of: $times, where: [each: {of: $of, is: $x}, cast_with: {object: $x, option: [$value, $times, _, _]}], is: $n}
  gives: $n

- {define: times_kicked, kind: amount, when: [amount: {of: {times_paid: kicker, of: $value}, is: $n}], gives: $n}

- define: kicked_with
  kind: filter
  cites: 702.33f
  says: An ability may ask for one of two kicker costs in particular.
  when: [cast_with: {object: $it, option: [kicker, _, [mana: $value], _]}]

# Not for one that another effect offers.
- define: cast_for_own_offer
  kind: filter
  when: [cast_with: {object: $it, option: [alternative, _, $cost, _]}, ability: {object: $it, ability: {alternative_cost: $cost}}]

- define: promised
  kind: things
  when: [cast_with: {object: $in.self, option: [gift, _, _, $players]}, member: {of: $players, is: $player}]
  gives: $player

- define: present_given
  kind: things
  when:
    - member:
        of:
          - [card, {draw: 1}]
          - [Food, {create: {predefined: Food}}]
          - [Treasure, {create: {predefined: Treasure}}]
          - [extra turn, {extra_turn: yes}]
          - - tapped Fish
            - {create: {name: Fish Token, types: [Creature], subtypes: [Fish], colors: [U], power: 1, toughness: 1}, tapped: yes}
          - - Octopus
            - create: {name: Octopus Token, types: [Creature], subtypes: [Octopus], colors: [U], power: 8, toughness: 8}
        is: [$value, $instruction]
  gives: = but($instruction, 'by', 'promised')

- rule: unmask
  when: [doing: {instruction: {unmask: _}, context: $context}]
  then: [proposes: {event: {turned_face_up: $context.self, player: $context.actor, x: $context.x}}]

- rule: aftermath-may-be-named
  when: [casts_with: {card: $card, ability: aftermath}]
  then: [offers: {card: $card, option: aftermath}]

- {define: spell, kind: filter, when: [taking_action: {object: $it, ability: {special: _, keyword: suspend}}]}

- rule: set-aside
  when:
    - doing: {instruction: {set_aside: $things, how: $how}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
  then:
    - proposes: {event: {moves: $card, to: exile, aside: $how}}

- rule: waits-in-exile
  when:
    - event: {event: {moves: $old, to: exile, aside: $how, becomes: $card}}
    - test: $how
    - owner: {object: $old, player: $player}
    - turn: {number: $turn}
  then:
    - adds: {fact: {set_aside: $card, how: $how, player: $player, turn: $turn}}

- rule: price-for-later
  when:
    - casts_with: {card: $card, ability: $keyword}
    - test: head($keyword) in ('foretell', 'plot')
  then:
    - offers:
        card: $card
        option: = head($keyword)
        alternative: = () if head($keyword) == 'plot' else subject($keyword)
        from: nowhere

- rule: cards-differ-in-how-they-may-be-cast
  when:
    - comparing: $card
    - any:
        - set_aside: {object: $card, how: $how, turn: $turn}
        - - happened: {word: discarded, event: {discarded: $card}}
          - ability: {object: $card, ability: {mayhem: _}}
          - let: {$how: mayhem, $turn: 0}
  then:
    - trait: {trait: [$how, $turn]}

- rule: names-of-options
  when:
    - member:
        of:
          - [kicker, [kicked, kick, multikicker, multikicked]]
          - [alternative, [alternate, alt, alternative cost, pitch]]
          - [additional, [additional cost, extra, behold, evidence, collect evidence]]
          - [free, [without paying]]
          - [morph, [morphed, megamorph, megamorphed, face down]]
          - [disguise, [disguised]]
          - [overload, [overloaded]]
          - [bestow, [bestowed]]
          - [evoke, [evoked]]
          - [dash, [dashed]]
          - [blitz, [blitzed]]
          - [escape, [escaped]]
          - [prototype, [prototyped]]
          - [entwine, [entwined]]
          - [bargain, [bargained]]
          - [gift, [gifted, promised]]
          - [foretell, [foretold]]
          - [plot, [plotted]]
          - [warp, [warped]]
          - [cleave, [cleaved]]
          - [splice, [spliced]]
          - [fuse, [fused]]
          - [surge, [surged]]
          - [awaken, [awakened]]
          - [disturb, [disturbed]]
          - [replicate, [replicated]]
          - [buyback, [bought back]]
          - [jump-start, [jump start, jumpstart]]
          - [web slinging, [web-slinging]]
          - [more than meets the eye, [converted]]
        is: [$option, $words]
    - member: {of: $words, is: $word}
  then:
    - spelling: {word: $word, option: $option}

- rule: life-paid-for-compleated
  when:
    - announces: {phyrexian: $n}
    - test: $n > 0
    - casting: {spell: $spell}
    - ability: {object: $spell, ability: compleated}
  then:
    - other_cost: {instruction: {make: {sets: {cast_with: $spell, option: [compleated, $n, null, null]}}}, place: [8], late: no}

# Where this holds, a refusal with X at 0 is not the last word.
- rule: x-bears-on-more-than-the-cost
  when:
    - has_x: $object
    - any:
        - - any:
              - activating: {object: $object, ability: $ability}
              - taking_action: {object: $object, ability: $ability}
              - [intends: {card: $object}, has_ability: {object: $object, ability: $ability}]
          - member: {of: [target, choose, number, damage, put_counters], is: $word}
          - member: {of: "= within($ability, $word)", is: $part}
          - test: "'X' in words($part) and ($part.divided or $word not in ('damage', 'put_counters'))"
        - - intends: {card: $object}
          - any: [in_force: {ability: $ability}, has_ability: {object: $object, ability: $ability}]
          - test: head($ability) in ('cant', 'may_play', 'as_though_flash', 'alternative_cost', 'costs_less')
          - test: "'mana_value' in words($ability)"
        - [intends: {card: $object}, pool: {origin: $origin}, test: "'mana_value' in words($origin.spend_only)"]
        - [intends: {card: $object}, mana_source: {ability: $ability}, test: "'mana_value' in words($ability.do)"]
  then:
    - x_matters: $object
