# What each field of a packaged fact type holds. docs/mistakes.md lists the sorts. `*` is a list, or one item alone.
- version: 2

# `are` lists every value, and `for` gives the value for another name that an author may try.
# Zones, steps, colors, types of mana, layouts and the kinds of the notation come from the notation itself.
- {sort: object, says: an object}
- {sort: player, says: a player}
- {sort: thing, says: an object or a player, includes: [object, player]}
- {sort: source, says: an object or a player, includes: [object, player], also: [the crown, the ring, the pool]}
- {sort: number, says: a whole number}
- {sort: mana, says: mana}
- {sort: text, says: text}
- {sort: anything, says: anything}
- {sort: event, says: an event}
- {sort: form, says: an event, includes: [event]}
- {sort: context, says: a context}
- {sort: context_key, says: a key of the context}
- {sort: fact, says: a fact}
- {sort: card_name, says: a card name}
- {sort: subtype, says: a subtype, also: [every creature type, Urza's]}
- {sort: keyword, says: the name of an ability}
- sort: counter_kind
  says: a kind of counter
  also: [poison, loyalty, energy, experience, charge, lore, shield, stun, defense, finality, level, time, fade, age, rad]
- {sort: mark, says: a designation, also: [monstrous, paid tribute, reanimated, renowned, saddled, suspected]}
- {sort: option, says: a way to cast a card, also: [additional, alternative, free, permission]}
- {sort: token_name, says: a predefined token}
- {sort: layout, says: a layout, are: [omen, battle, token, emblem, reversible_card, unknown]}
- {sort: flag, says: yes or no}
# A key that is `yes` or else left out.
- {sort: yes_or_null, says: yes or null, includes: [flag]}
- sort: zone
  says: a zone
  for: {play: battlefield, in play: battlefield, deck: library, exiled: exile, command zone: command, yard: graveyard}
- {sort: casting_zone, says: a zone, includes: [zone], are: [nowhere]}
- sort: step
  says: a step
  for:
    {precombat main: main, first main: main, main 1: main, postcombat main: main 2, second main: main 2,
     beginning of combat: combat, declare attackers: attackers, declare blockers: blockers, combat damage: damage,
     end of turn: end, attack: attackers, block: blockers}
- {sort: step_or_turn, says: a step, includes: [step], are: [turn, extra turn]}
- {sort: color, says: a color, for: {white: W, blue: U, black: B, red: R, green: G}}
- {sort: mana_type, says: a type of mana, includes: [color], for: {colorless: C}}
- sort: card_type
  says: a card type
  are: [Artifact, Battle, Conspiracy, Creature, Dungeon, Enchantment, Instant, Kindred, Land, Phenomenon, Plane,
        Planeswalker, Scheme, Sorcery, Vanguard]
  for: {tribal: Kindred}
- {sort: supertype, says: a supertype, are: [Basic, Legendary, Ongoing, Snow, World], for: {legend: Legendary}}
- {sort: moment, says: a moment, are: [proposed, before, after], for: {would: proposed}}
- {sort: layer, says: a layer, are: ["1", "2", "3", "4", land types, "5", "6", can't have, 7a, 7b, 7c, 7d]}
- sort: characteristic
  says: a characteristic
  are: [copiable, name, mana_cost, controller, supertype, type, subtype, color, ability, power, toughness,
        unboosted_power, unboosted_toughness]
- {sort: alteration, says: a way to alter it, are: [add, set, adjust, clear, sift], for: {remove: clear, plus: adjust}}
- sort: cost_direction
  says: a way to change a cost
  are: [more, less, at least]
  for: {increase: more, reduce: less, decrease: less, cheaper: less}
- {sort: way, says: a way to play a card, are: [cast, play]}
- {sort: stack_kind, says: a kind of object on the stack, are: [spell, ability, trigger], for: {activated: ability}}
- {sort: daytime, says: a time of day, are: [day, night]}
- {sort: position, says: a place in a library, are: [top, bottom, shuffled]}

# By the name of the field. One that is not listed may hold anything.
- fields:
    object: [object, card, spell, permanent, attacker, blocker, victim, new]
    player: [player, owner, winner]
    thing: [subject, holder, defender, target, thing, old, to]
    source: [source]
    number: [amount, number, x, rank, most, serial, time, turn, power, toughness, allowed, used, times, floor, taint]
    mana: [mana]
    flag: [mana_ability, optional, once, resolved, instructed, repeats, late, is_mana, defining, cloaked, spills]
    event: [event, becomes]
    event*: [also]
    form: [form]
    context: [context]
    fact: [fact]
    card_name: [name]
    ability: [ability]
    instruction: [instruction]
    instruction*: [instructions, alternative, additional, first, instead, unless, cost]
    restriction: [restriction]
    restriction*: [only]
    change: [change]
    change*: [changes]
    duration: [until]
    filter: [filter]
    event_pattern: [pattern]
    zone: [zone]
    step: [step]
    color: [color]
    mana_type: [type, given]
    subtype: [subtype]
    supertype: [supertype]
    counter_kind: [kind]
    moment: [moment]
    layer: [layer]
    characteristic: [characteristic]
    way: [way]
    mark: [mark]
    layout: [layout]

# The exceptions, as TYPE.FIELD.
- fields:
    anything: [triggered.ability, changed_with.thing, recalling.thing, passed_over.step, simultaneous.amount]
    object: [reflects.from, shifts.from, shifts.to, paired.with, left_bearing.other]
    source: [called.object, doubt.object, caveat.object, tainted.object]
    number: [adjusts.by, seat.place, means.place]
    text: [called.name, game_setting.name, house_setting.name]
    option: [cast_with.option, uses.option, offers.option, permitted.option]
    ability: [means.keyword]
    form: [happened.event, happened_before.event, pricing.event, spending.event]
    form_word: [happened.word, happened_before.word, seen.word]
    card_type: [type.type, subtype_of.type]
    casting_zone: [offers.from, uses.from]
    step_or_turn: [nearing.step]
    stack_kind: [stacked.kind]
    daytime: [daytime.time]
    alteration: [alters.how, rule_alters.how]
    cost_direction: [cost_change.how]

# Keys of the notation that take any text, but mean text of one sort. As WORD.KEY, or WORD for the first key.
- slots:
    card_type: [type, add_types, set_types, remove_types, name.types]
    subtype: [subtype, add_subtypes, set_subtypes, name.subtypes]
    supertype: [add_supertypes, remove_supertypes, name.supertypes]
    color: [color, add_colors, set_colors, devotion]
    mana_type: [one_type, combination, each_type]
    counter_kind:
      [put_counters, remove_counters, enters_with, has_counter, counters, counters_put.kind, counter_put.kind,
       counters_removed.kind, counter_removed.kind, move.counters, create.counters]
    keyword: [has]
    option: [cast_with]
    mark: [marked, mark.with]
    token_name: [predefined]
    context_key: [that, did]
    new_event: [announce]

# What a rule may write in the notation and a card may not: more words, keys that hold anything, and keys that may be
# left out.
- inner: {instruction: [cycle, set_aside]}
- loose:
    [choose.usually, choose.at_least, reorder.below, cost.called, pick.pick, pick.among, effect_of.effect_of,
     may.asking, may.usually, effect.decided, copy.face, cast.with]
- optional: [if.then]

# What the functions of expressions give, where it is always of one sort.
- functions:
    number: [len, abs, mana_value, mana_generic_part]
    mana: [mana_of, mana_generic, mana_sum, mana_times, mana_with_x, mana_less]
    context: [bind, context]
