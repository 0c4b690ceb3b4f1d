# Things that are compared with each other, or with the rest of their kind.
- version: 2

# AMONG is what it is compared with.
- phrase: extreme
  reads:
    the (greatest|highest) power: {power: {equals: {greatest: {power: {that: candidate}}, among: AMONG}}}
    the (greatest|highest) toughness: {toughness: {equals: {greatest: {toughness: {that: candidate}}, among: AMONG}}}
    the (greatest|highest) mana value: {mana_value: {equals: {greatest: {mana_value: {that: candidate}}, among: AMONG}}}
    the (least|lowest) power: {power: {equals: {least: {power: {that: candidate}}, among: AMONG}}}
    the (least|lowest) toughness: {toughness: {equals: {least: {toughness: {that: candidate}}, among: AMONG}}}
    the (least|lowest) mana value: {mana_value: {equals: {least: {mana_value: {that: candidate}}, among: AMONG}}}

- phrase: control_qualifier
  reads:
    <player_test> control(s): {controller: $player_test}

- phrase: filter
  reads:
    <kind> <control_qualifier>? with <extreme>: [$kind, $control_qualifier, {fill: $extreme, AMONG: {each: [$kind, $control_qualifier]}}]

- phrase: qualifier
  reads:
    with <extreme> among <group>: {fill: $extreme, AMONG: $group}
    whose power and toughness aren't equal: {such_that: {number: {power: {that: candidate}}, is: {not: {equals: {toughness: {that: candidate}}}}}}
    with the same mana value as <known>: {mana_value: {equals: {mana_value: $known}}}
    with <known>'s mana value: {mana_value: {equals: {mana_value: $known}}}
    that share a color with <known>: {color: {colors_of: $known}}
    that share(s) a color with (a|an) <filter>: {color: {colors_of: {each: $filter}}}
    that share(s) a creature type with (a|an) <filter>: {subtype: {creature_types_of: {each: $filter}}}
    that (doesn't|don't) share a creature type with <known>: {not: {subtype: {creature_types_of: $known}}}
    that (doesn't|don't) share a creature type with (a|an) <filter>: {not: {subtype: {creature_types_of: {each: $filter}}}}
    that (doesn't|don't) have <counters_on>: {not: $counters_on}
    that your opponents control: {controller: opponent}
    except for ~: {not: self}
    other than (a|an) <simple_kind>: {not: $simple_kind}
    with <keyword_name>, <keyword_name2>, and/or <keyword_name3>: {any: [{has: $keyword_name}, {has: $keyword_name2}, {has: $keyword_name3}]}

- phrase: description
  reads:
    all colors: [{color: W}, {color: U}, {color: B}, {color: R}, {color: G}]
    your ring-bearer: [ring_bearer, {controller: you}]

- phrase: quality_word
  reads:
    suspected: {marked: suspected}

- phrase: sort
  reads:
    ring-bearer: ring_bearer

- phrase: quality
  reads:
    snow: snow
    <kind> that were cast this turn: [$kind, cast_this_turn]

- phrase: state
  reads:
    shares a color with <known>: {color: {colors_of: $known}}
    shares a color with (a|an) <filter>: {color: {colors_of: {each: $filter}}}
    has greater power than <known>: {power: {at_least: {plus: [{power: $known}, 1]}}}
    had a non basic land type: {subtype: {except: basic_land_types, from: all_land_types}}
    entered under your control: [{in: battlefield}, {controller: you}]
    (is|'s) another <subtype>: [$subtype, {not: self}]

- phrase: standing
  reads:
    (don't|doesn't) have any <counter_kind> counters: {number: {counters: $counter_kind, of: WHO}, is: {equals: 0}}
    control more <filter> than <one_player>: {number: {count: {each: $filter, of: WHO}}, is: {at_least: {plus: [{count: {each: $filter, of: $one_player}}, 1]}}}
    control(s) more <filter> than each other player: {ahead_in: {count: {each: $filter, of: {that: candidate}}}, who: WHO}
    (has|have) more life than each other player: {ahead_in: {life: {that: candidate}}, who: WHO}
    (has|have) more cards in hand than each other player: {ahead_in: {count: {each: card, in: hand, of: {that: candidate}}}, who: WHO}

- phrase: fact
  reads:
    you (control|controlled) &<pronoun> <known>: {check: $known, is: {controller: you}}
    you (don't|didn't) control &<pronoun> <known>: {check: $known, is: {not: {controller: you}}}
    an opponent (controls|controlled) &<pronoun> <known>: {check: $known, is: {controller: opponent}}
    that opponent <standing>: {fill: $standing, WHO: {ref: player}}
    a player other than you <standing>: {exists: {each: [player, {not: you}, {such_that: {fill: $standing, WHO: {that: candidate}}}]}}
    <its> power is greater than ~'s: {number: {power: $its}, is: {at_least: {plus: [{power: self}, 1]}}}
    you control the creature with <extreme> or tied for <extreme2>: {exists: {each: [creature, {controller: you}, {fill: $extreme, AMONG: {each: creature}}]}}
    no other creature has greater power: {not: {exists: {each: [creature, {power: {at_least: {plus: [{power: {ref: that, noun: creature}}, 1]}}}]}}}
    there are five colors among <group>: {number: {distinct: colors, among: $group}, is: {equals: 5}}
    there were <how_much> card types among the sacrificed permanents: {number: {distinct: card types, among: {ref: outcome, of: sacrifice}}, is: $how_much}
    an opponent protects <known>: {check: $known, is: {protected_by: opponent}}
    its power was different from its base power: {number: {power: {ref: it}}, is: {not: {equals: {unboosted_power: {ref: it}}}}}

- phrase: pronoun
  reads:
    (it|that): yes

- phrase: counted
  reads:
    <counter_kind>? counter(s) among <group>: {counters: {first_of: [$counter_kind, any]}, of: $group}
    kind of counter on <known>: {counter_kinds: $known}
    different kinds of counters among <group>: {counter_kinds: $group}
    supertype, card type, and subtype it has: {type_words: {that: candidate}}

- phrase: measure
  reads:
    the greatest number of <filter> that have a creature type in common: {most_alike: {each: $filter}}
    the greatest power and/or toughness among <group>: {greater: [{greatest: {power: {that: candidate}}, among: $group}, {greatest: {toughness: {that: candidate}}, among: $group}]}
    the difference between <its> power and its? toughness: {greater: [{minus: [{power: $its}, {toughness: $its}]}, {minus: [{toughness: $its}, {power: $its}]}]}
    <its> total toxic value: {toxic_value: $its}
    <its> base power: {unboosted_power: $its}

- phrase: amount
  reads:
    <measure> or <measure2>, whichever is greater: {greater: [$measure, $measure2]}

- phrase: player
  reads:
    each of <one_player>'s opponents: {each: [player, {not: {is: $one_player}}]}
    target player who lost life this turn: {target: [player, {such_that: {happened: {loses_life: {is: {that: candidate}}}}}]}

- phrase: one_player
  reads:
    the player whose turn it is: active_player
    that player or that permanent's controller: {controller_of: {ref: that, noun: planeswalker}}

- phrase: known
  reads:
    that mount or vehicle: {that: other}

- phrase: kind
  reads:
    <wide_adjective>* artifact creature(s) (or|and/or) vehicle(s): [$wide_adjective, {any: [[artifact, creature], {subtype: Vehicle}]}]

- phrase: action
  reads:
    change <its> base power and toughness to <its2> power and toughness <duration>:
      {effect: {affects: $its, with: [{base_power: {power: $its2}}, {base_toughness: {toughness: $its2}}]}, until: $duration}
    change the base power and toughness of <target> to ~'s power and toughness <duration>:
      {effect: {affects: $target, with: [{base_power: {power: self}}, {base_toughness: {toughness: self}}]}, until: $duration}
    change ~'s base power to <amount> <duration>?: {effect: {affects: self, with: [{base_power: $amount}]}, until: {first_of: [$duration, forever]}}
    choose any number of <joint_filter>: {note: {choose: $joint_filter, count: any}}

- phrase: predicate
  reads:
    (is|are|'re|'s) no longer suspected: {clear_suspicion: SUBJECT}
    (has|have) base power and toughness <base_size>: {effect: {affects: SUBJECT, with: $base_size}, until: forever}

- phrase: jointly
  reads:
    with equal toughness: {jointly: equal toughness}
    with different controllers: {jointly: different controllers}

# What follows two kinds of thing is said of both.
- phrase: group
  prefer: yes
  reads:
    each <sort> and <adjective>+ <sort2> <control_qualifier>: {each: [{any: [$sort, [$adjective, $sort2]]}, $control_qualifier]}

- phrase: change
  reads:
    isn't (a|an) <creature_type>: {remove_subtypes: $creature_type}

- phrase: target
  reads:
    target <filter> of their choice: {target: $filter, chooser: {ref: player}}
    target <filter> of defending player's choice: {target: $filter, chooser: defending_player}

- phrase: action
  prefer: yes
  reads:
    chooses any number of <kind> they control <jointly>, then sacrifices all other <kind2> they control:
      {sacrifice: {except: {choose: [$kind, $jointly], count: any, of: actor}, from: {each: $kind2, of: actor}}}

# What follows "or" is no second thing that could be cast.
- phrase: qualifier
  prefer: yes
  reads:
    that (doesn't|don't) share a creature type with (a|an) <filter> or (a|an) <kind> in your graveyard:
      {not: {subtype: {creature_types_of: [{each: $filter}, {each: $kind, in: graveyard, of: you}]}}}
