# Copying spells, abilities and cards, and changing their targets (707.10, 707.12, 115.7).
- version: 1

- {rewrite: '(\b[Cc]opy [^.]*), except (?:that )?the copy (is|isn''t)\b', to: '\1, except it \2'}

- phrase: kind
  reads:
    instant spell, sorcery spell, activated ability, or triggered ability: {any: [[instant, spell], [sorcery, spell], ability]}

- phrase: qualifier
  reads:
    that wasn't cast: {not: was_cast}
    that target(s) only a single <filter>: [{targeting: $filter}, {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}]
    with one or more targets: {such_that: {number: {times_targeted: {that: candidate}}, is: {at_least: 1}}}

- phrase: state
  reads:
    targets only <one>: [{targeting: $one}, {such_that: {number: {count: {targets_of: {that: candidate}}}, is: {equals: 1}}}]

- phrase: cards_to_copy
  reads:
    that card: {ref: that, noun: card}
    <those_cards>: $those_cards
    each <kind> exiled with ~: {those: {exiled_with: self}, which: $kind}
    (a|an) <kind> exiled with ~: {choose: $kind, among: {exiled_with: self}}
    each exiled card you own with <counters_on>: {each: [card, $counters_on], in: exile, of: you}

# Of the things that a spell could target, the ones that get a copy. "Other" creatures are other than this one.
- phrase: copy_aims
  reads:
    other creature: {each: [creature, another]}
    other creature you control: {each: [creature, another], of: you}
    other creature they control: {each: [creature, another], of: actor}
    other <subtype>: {except: {targets_of: {ref: that, noun: [spell, ability]}}, from: {each: $subtype}}
    other permanent or player: {except: {targets_of: {ref: that, noun: [spell, ability]}}, from: {each: {any: [permanent, player]}}}

- phrase: could_target
  reads:
    that? (the|that) (spell|ability|spell or ability) could target: yes

- phrase: announcing
  reads:
    cast <one>: {cast: $one, player: you}
    activate a loyalty ability: {activated: anything, loyalty: yes, player: you}
    activate an ability with {X} in its activation cost: {activated: anything, player: you, provided: {activation_costs: X}}
    activate an exhaust ability that isn't a mana ability: {activated: anything, keyword: exhaust, mana_ability: no, player: you}

- phrase: announcings
  reads:
    <announcing>: [$announcing]
    <announcing> ,? or? <announcings>: [$announcing, $announcings]

- phrase: action
  reads:
    (copy|copies) <spell_to_copy> <exceptions>: {copy_spell: $spell_to_copy, except: $exceptions}
    (copy|copies) <spell_to_copy> for each <copy_aims> <could_target>: {copy_spell: $spell_to_copy, one_for_each: $copy_aims}
    double the value of x: {double_x: {that: object}}
    copy the spell countered this way: {copy_spell: {ref: outcome, of: counter}}
    copy that spell an additional time: {copy_spell: {ref: that, noun: spell}}
    copy it for each other instant and sorcery spell you've cast before it this turn: {copy_spell: {that: object}, count: {cast_before: {any: [instant, sorcery]}, than: {that: object}}}
    (copy|copies) <cards_to_copy>: {copy_card: $cards_to_copy}
    copy <cards_to_copy> <number> times: {repeat: $number, do: [{copy_card: $cards_to_copy}]}
    copy the next <kind> <qualifier>* you cast this turn when you cast it: {effect: {whenever: {cast: [$kind, $qualifier], player: you}, do: [{copy_spell: announced}]}, until: end_of_turn, once: yes}
    copy the next loyalty ability you activate this turn when you activate it: {effect: {whenever: {activated: anything, loyalty: yes, player: you}, do: [{copy_spell: announced}]}, until: end_of_turn, once: yes}
    choose new targets for (it|that spell|the spell|that spell or ability): {retarget: {ref: that, noun: [spell, ability]}, optional: yes}
    choose new targets for any number of other spells and/or abilities: {retarget: {choose: {any: [spell, ability]}, in: stack, count: any}, optional: yes}
    change the targets of <target>: {retarget: $target}
    change the target to <known> if able: {aim: {ref: that, noun: spell}, to: $known}

- phrase: effect
  reads:
    when you next <announcings> this turn, copy (that spell or ability|it) <times>?: {effect: {whenever: $announcings, do: [{copy_spell: announced, count: $times}]}, until: end_of_turn, once: yes}
    copy it if <condition>, then copy it if <condition2>: [{if: $condition, then: [{copy_spell: self}]}, {if: $condition2, then: [{copy_spell: self}]}]
    copy that spell if it <state>, and you may choose new targets for the copy: {if: {check: {ref: that, noun: spell}, is: $state}, then: [{copy_spell: {ref: that, noun: spell}, new_targets: yes}]}

- phrase: clause
  reads:
    the controller of <target> copies it: {subject: $target, does: {copy_spell: SUBJECT, by: {controller_of: SUBJECT}}}
    each other player may copy that spell and may choose new targets for the copy they control:
      {player: {each: [player, {not: {is: {ref: player}}}]}, does: {may: [{copy_spell: {ref: that, noun: spell}, new_targets: yes}]}}

- phrase: sentence
  reads:
    each copy targets a different one of those (<noun>|permanents and players): {amend: copy_spell, set: {one_for_each: OLD}}
    the copy targets ~: {amend: copy_spell, set: {aimed_at: self}}
    the copy targets that token: {amend: copy_spell, set: {aimed_at: {ref: outcome, of: create}}}
    (each of those players|that player) may choose new targets for (their|the) copy: {amend: copy_spell, set: {new_targets: yes}}

- phrase: static
  reads:
    if you would copy a spell one or more times, instead copy it that many times plus an additional time. you may choose new targets for the additional copy: {copies_more: you}
    as an additional cost to cast ~, you may sacrifice one or more <filter>. when you do, copy ~ for each creature sacrificed this way:
      - {additional_cost: [{sacrifice: {choose: $filter, of: actor, count: any, at_least: 1}}], optional: yes, counted: yes, from: stack}
      - {whenever: {cast: [self, {cast_with: additional}]}, do: [{copy_spell: self, count: things_paid}], from: stack}

- phrase: qualifier
  reads:
    with a mana cost that contains {X}: x_in_cost
