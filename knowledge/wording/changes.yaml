# Less common changes to what an object is. In a change, {that: candidate} is the object that is changed.
- version: 1

- phrase: static
  reads:
    ~ is every creature type: {affects: self, with: [all_creature_types], defining: yes}
    ~ is every nonbasic land type: {affects: self, with: [{add_subtypes: {except: basic_land_types, from: all_land_types}}], defining: yes}
    <group> <grants>. the same is true for creature spells you control and creature cards you own that aren't on the battlefield: [{subject: $group, does: $grants}, {subject: {each: creature, in: [stack, hand, graveyard, exile, library, command], of: you}, does: $grants}]
    lands you control and land cards you own that aren't on the battlefield <grants>: {subject: {each: land, in: [battlefield, hand, graveyard, exile, library, command], of: you}, does: $grants}
    all cards that aren't on the battlefield, spells, and permanents <grants>: {subject: {each: {any: [card, spell, permanent]}, in: [battlefield, stack, hand, graveyard, exile, library, command]}, does: $grants}
    as long as ~ isn't on the battlefield, it <grants>: {subject: self, does: $grants, from: [stack, hand, graveyard, exile, library, command]}
    <enchanted> <grants>. this effect doesn't remove ~: [{subject: enchanted, does: $grants}, {stays_attached: self}]
    <enchanted> <grants>. this effect doesn't remove auras and equipment you control that are already attached to it: [{subject: enchanted, does: $grants}, {stays_attached: [{subtype: [Aura, Equipment]}, {controller: {is: {controller_of: self}}}]}]
    <enchanted> <grants>. this effect doesn't remove auras: [{subject: enchanted, does: $grants}, {stays_attached: {subtype: Aura}}]
    <known> <grants>. it <grants2> instead as long as <condition>: [{subject: $known, does: $grants, while: {not: $condition}}, {subject: $known, does: $grants2, while: $condition}]
    <known> <grants>. if <condition>, it <grants2> instead: [{subject: $known, does: $grants, while: {not: $condition}}, {subject: $known, does: $grants2, while: $condition}]
    <known> <grants> <time>. otherwise, it <grants2>: [{subject: $known, does: $grants, while: $time}, {subject: $known, does: $grants2, while: {not: $time}}]
    as long as <condition>, <known> <grants>. otherwise, it <grants2>: [{subject: $known, does: $grants, while: $condition}, {subject: $known, does: $grants2, while: {not: $condition}}]
    <enchanted> <grants>. it <grants2>: {subject: enchanted, does: [$grants, $grants2]}
    <enchanted> <grants>. as long as <condition>, it <grants2>. as long as <condition2>, it <grants3>: [{subject: enchanted, does: $grants}, {subject: enchanted, does: $grants2, while: $condition}, {subject: enchanted, does: $grants3, while: $condition2}]
    <enchanted> <grants> if <condition>: {subject: enchanted, does: $grants, while: $condition}
    as long as you control exactly one creature, that creature <grants>: {subject: {each: creature, of: you}, does: $grants, while: {number: {count: {each: creature, of: you}}, is: {equals: 1}}}
    each <filter> <grants> as long as it <state>: {subject: {each: [$filter, $state]}, does: $grants}
    <time>, as long as <condition>, <plain_static>: {+: $plain_static, while: [$time, $condition]}
    ~ is all colors. this ability doesn't affect its color identity: {affects: self, with: [{set_colors: [W, U, B, R, G]}], defining: yes}
    ~ can be attached only to (a|an) <filter>: {cant: {attached: self, to: {not: $filter}}}
    as ~ becomes attached to a creature, choose a color: {as_attached: [{pick: color, keep: yes}]}
    if it's neither day nor night, it becomes day as ~ enters: {as_enters: [{if: [{not: day}, {not: night}], then: [{set_daytime: day}]}]}
    <known> <grants> as long as <condition>. otherwise, ~ <grants2>: [{subject: $known, does: $grants, while: $condition}, {subject: self, does: $grants2, while: {not: $condition}}]
    as long as <condition>, it <grants>. otherwise, ~ <grants2>: [{subject: {ref: it}, does: $grants, while: $condition}, {subject: self, does: $grants2, while: {not: $condition}}]
    <group> <grants>. the same is true for permanent spells you control and non land permanent cards you own that aren't on the battlefield: [{subject: $group, does: $grants}, {subject: {each: [permanent_card, {not: land}], in: [stack, hand, graveyard, exile, library, command], of: you}, does: $grants}]
    <group> <grants>. as long as <condition>, they also <grants2>: [{subject: $group, does: $grants}, {subject: $group, does: $grants2, while: $condition}]
    each <filter> has <keyword> if it <state>, <keyword2> if it <state2>, <keyword3> if it <state3>, <keyword4> if it <state4>, and <keyword5> if it <state5>: [{affects: {each: [$filter, $state]}, with: [{gain: $keyword}]}, {affects: {each: [$filter, $state2]}, with: [{gain: $keyword2}]}, {affects: {each: [$filter, $state3]}, with: [{gain: $keyword3}]}, {affects: {each: [$filter, $state4]}, with: [{gain: $keyword4}]}, {affects: {each: [$filter, $state5]}, with: [{gain: $keyword5}]}]
    as long as a card exiled with ~ has <keyword_name>, <known> has <keyword_name2>. the same is true for <keyword_names>: {affects: $known, with: [{gain_keywords: {exiled_with: self}, among: [$keyword_name, $keyword_names]}]}
    ~ has <keyword_name> as long as a card exiled with it has <keyword_name2>. the same is true for <keyword_names>: {affects: self, with: [{gain_keywords: {exiled_with: self}, among: [$keyword_name, $keyword_names]}]}
    all <subtype> and all <subtype2> are <base_size> <colors> <creature_type> creatures and <land_type> lands in addition to their other types: {affects: {each: {any: [$subtype, $subtype2]}}, with: [{add_types: [Creature, Land]}, {add_subtypes: [$creature_type, $land_type]}, {set_colors: $colors}, $base_size]}

- phrase: plain_static
  reads:
    <group> get(s) <signed>/<signed2> for each <own_count>: {affects: $group, with: [{boost: [{times: [$signed, $own_count]}, {times: [$signed2, $own_count]}]}]}
    <known> <grants> and <group> <grants2>: [{subject: $known, does: $grants}, {subject: $group, does: $grants2}]
    you and ~ have <player_keyword>: [{player_has: $player_keyword, who: you}, {affects: self, with: [{gain: $player_keyword}]}]
    you, <group>, and <group2> have <player_keyword>: [{player_has: $player_keyword, who: you}, {affects: [$group, $group2], with: [{gain: $player_keyword}]}]
    the first <kind> you cast each turn has <abilities>: {affects: {each: [$kind, was_cast, {such_that: {any: [{not: {happened: {cast: $kind, player: you}}}, {happened: {cast: $kind, player: you, nth: {equals: 1}, provided: {check: {that: object}, is: {is: {that: candidate}}}}}]}}], in: stack, of: you}, with: [{gain: $abilities}]}
    the first <kind> you cast from exile each turn has <abilities>: {affects: {each: [$kind, was_cast, {cast_from: exile}, {such_that: {any: [{not: {happened: {cast: $kind, player: you, from: exile}}}, {happened: {cast: $kind, player: you, from: exile, nth: {equals: 1}, provided: {check: {that: object}, is: {is: {that: candidate}}}}}]}}], in: stack, of: you}, with: [{gain: $abilities}]}
    each? <kind> you cast <cast_origin> <qualifier>? (has|have) <abilities>: {affects: {each: [$kind, was_cast, $cast_origin, $qualifier], in: stack, of: you}, with: [{gain: $abilities}]}
    each <kind> you cast has <abilities>: {affects: {each: [$kind, was_cast], in: stack, of: you}, with: [{gain: $abilities}]}
    ~ and <enchanted> each <grants>: {subject: [self, enchanted], does: $grants}
    <kind> you own that aren't on the battlefield <grants>: {subject: {each: $kind, in: [stack, hand, graveyard, exile, library, command], of: you}, does: $grants}
    you control enchanted artifact creature: {affects: enchanted, with: [{control: you}]}

# What is counted of each object that a static ability changes.
- phrase: own_count
  reads:
    <counter_kind>? counter on (it|them): {counters: {first_of: [$counter_kind, any]}, of: {that: candidate}}
    <kind> attached to (it|them): {count: {each: [$kind, {attached_to: {is: {that: candidate}}}]}}
    of its colors: {distinct: colors, among: {that: candidate}}
    time it has attacked this turn: {occurrences: {attacks: {is: {that: candidate}}}}
    other <filter> that shares at least one creature type with it: {kin: $filter, of: {that: candidate}}
    other <filter> with the same name as that creature: {count: {each: [$filter, {not: {is: {that: candidate}}}, {named: {names_of: {that: candidate}}}]}}
    other <filter>: {count: {each: [$filter, {not: {is: {that: candidate}}}]}}

- phrase: change
  reads:
    lose(s) all other abilities: lose_abilities
    lose(s) all abilities except mana abilities: lose_nonmana_abilities
    lose(s) all creature types: {lose_subtypes: Creature}
    lose(s) all land types: {lose_subtypes: Land}
    lose(s) all land types and abilities: [{lose_subtypes: Land}, lose_abilities]
    gain(s) all basic land types: {add_subtypes: basic_land_types}
    can't have (or gain)? <keyword> (or <keyword2>)?: [{cant_have: $keyword}, {cant_have: $keyword2}]
    (has|have) base power and (base)? toughness each equal to (its|their) mana value: [{base_power: {mana_value: {that: candidate}}}, {base_toughness: {mana_value: {that: candidate}}}]
    (has|have|gain|gains) all activated abilities of <lenders>: {gain_activated: $lenders}
    has all activated and triggered abilities of <lenders>: {gain_activated: $lenders, triggered: yes}
    (has|have) the loyalty abilities of ~: {gain_activated: self, only: loyalty}
    lose(s) all landwalk abilities: {lose_every: landwalk}
    (is|are) all creature types: all_creature_types
    has the chosen creature type <besides>: {add_subtypes: chosen}
    is a copy of the chosen creature: {copy: chosen}
    (has|have) base power and toughness <base_size> (,|and) <abilities>: [$base_size, {gain: $abilities}]
    (isn't|aren't|is no longer|are no longer) <supertype_name>: {remove_supertypes: $supertype_name}
    (is|are) every land type in addition to (its|their) other types: {add_subtypes: all_land_types}
    (is|are) every nonbasic land type: {add_subtypes: {except: basic_land_types, from: all_land_types}}
    (is|are|'s|become|becomes) <whole_becoming> ,? and (it|they)? lose(s) all other card types: $whole_becoming
    (is|are|'s|become|becomes) <whole_becoming> ,? and (it|they)? lose(s) all other card types and abilities: [$whole_becoming, lose_abilities]
    (is|are|'s) <whole_becoming> and has <abilities>, and it loses all other abilities, card types, and creature types: [$whole_becoming, {gain: $abilities}, lose_abilities]
    (is|are|become|becomes) <becoming> named <card_name>: [$becoming, {named: $card_name}]
    (has|have) protection from each color that's not in your commander's color identity: {gain: {protection: {color: {except: commander_colors, from: any_color}}}}
    get(s) <signed>/<signed2> <per> and <signed3>/<signed4> <per2>: [{boost: [{times: [$signed, $per]}, {times: [$signed2, $per]}]}, {boost: [{times: [$signed3, $per2]}, {times: [$signed4, $per2]}]}]

- phrase: whole_becoming
  reads:
    (a|an)? <base_size>? <colors>? <subtype_name>* <type_name>+ <with_body>?: [{set_types: $type_name}, {set_subtypes: $subtype_name}, {set_colors: $colors}, $base_size, $with_body]

- phrase: lenders
  reads:
    (all)? <kind> exiled with (~|it): {those: {exiled_with: self}, which: $kind}
    the exiled card: {exiled_with: self}
    <group> that don't have the same name as ~: {those: $group, which: {not: {named: {names_of: self}}}}
    <thing>: $thing

- phrase: with_body
  reads:
    with base power and toughness <base_size>, <abilities>: [$base_size, {gain: $abilities}]

- phrase: exception
  reads:
    (it has)? this ability: keeps_this_ability
    it has <abilities> and this ability: [{gain: $abilities}, keeps_this_ability]
    (its|his|her) name is <card_name>: {named: $card_name}
    it has vanishing <digits> if that creature doesn't have vanishing: {if_copy_is: {not: {has: vanishing}}, then: [{gain: {vanishing: $digits}}]}
    those creatures aren't legendary: {remove_supertypes: Legendary}
    it ('s|is) <becoming> named <card_name>: [$becoming, {named: $card_name}]
    it has ~'s other abilities: keeps_own_abilities
    it ('s|is) <whole_becoming> and it loses all other card types: $whole_becoming

# A change that waits on a choice made as the effect begins.
- phrase: chosen_change
  reads:
    gain(s) your choice of <keyword> (, <keyword2>)? (, <keyword3>)? ,? or <keyword4>: {gain_one_of: [$keyword, $keyword2, $keyword3, $keyword4]}
    become(s) the color of your choice: {set_colors: {your_choice: color}}
    become(s) the color or colors of your choice: {set_colors: {your_choice: color or colors}}
    gain(s) protection from the card type of your choice: {gain: {protection: {type: {your_choice: card type}}}}
    gain(s) protection from artifacts or from the color of your choice: {gain: {protection: {color: {your_choice: color or artifacts}}}}
    become(s) the creature type of your choice: {set_subtypes: {your_choice: creature type}}
    become(s) the creature type of your choice <besides>: {add_subtypes: {your_choice: creature type}}
    become(s) the basic land type of your choice: {set_subtypes: {your_choice: basic land type}}
    become(s) the basic land type of your choice <besides>: {add_subtypes: {your_choice: basic land type}}
    gain(s) protection from the color of your choice: {gain: {protection: {color: {your_choice: color}}}}
    gain(s) protection from colorless or from the color of your choice: {gain: {protection: {color: {your_choice: color or colorless}}}}

- phrase: grant
  reads:
    <chosen_change>: {affects: SUBJECT, with: [$chosen_change]}
    can't be equipped: {cant: {attached: {subtype: Equipment}, to: {is: SUBJECT}}}
    can't be enchanted: {cant: {attached: {subtype: Aura}, to: {is: SUBJECT}}}
    can't be enchanted by other auras: {cant: {attached: [{subtype: Aura}, {not: self}], to: {is: SUBJECT}}}

- phrase: clause
  reads:
    creatures of the creature type of your choice <change> (and <change2>)? <duration>: {effect: {affects: {each: [creature, {subtype: {your_choice: creature type}}]}, with: [$change, $change2]}, until: $duration}
    <duration>, <subject> <grants> ,? and <subject2> <grants2>: [{subject: $subject, does: {effect: $grants, until: $duration}}, {subject: $subject2, does: {effect: $grants2, until: $duration}}]
    switch each creature's power and toughness <duration>: {effect: {affects: {each: creature}, with: [switch_pt]}, until: $duration}
    each player gains control of all <kind> they own: {for_each: {each: player}, do: [{effect: {affects: {each: [$kind, {owner: {is: {that: each}}}]}, with: [{control: {that: each}}]}}]}
    players gain <player_keyword> <duration>: {effect: {player_has: $player_keyword, who: player}, until: $duration}
    you and <group> gain hexproof from <color> and from <color2> <duration>: [{effect: {player_has: {hexproof from: {color: [$color, $color2]}}, who: you}, until: $duration}, {effect: {affects: $group, with: [{gain: {hexproof from: {color: $color}}}, {gain: {hexproof from: {color: $color2}}}]}, until: $duration}]

- phrase: predicate
  reads:
    <grants> until its controller's next untap step: {effect: $grants, until: {untap_step_of: SUBJECT}}

- phrase: qualifier
  reads:
    with no abilities: without_abilities
    with toughness greater than its power: {such_that: {number: {toughness: {that: candidate}}, is: {not: {at_most: {power: {that: candidate}}}}}}
    without <keyword_name> or <keyword_name2>: [{not: {has: $keyword_name}}, {not: {has: $keyword_name2}}]
    that (is|'s|are) enchanted by (an aura|auras) you control: {bearing: [{subtype: Aura}, {controller: you}]}
    with (an even mana value|even mana values): {mana_value: even}
    with (an odd mana value|odd mana values): {mana_value: {not: even}}
    with another <kind> attached to it: {bearing: [$kind, {not: self}]}

- phrase: keyword_names
  reads:
    <keyword_family> ((,|,? and) <keyword_names>)?: [$keyword_family, $keyword_names]

- phrase: keyword_family
  reads:
    <keyword_name>: $keyword_name
    landwalk: landwalk
    protection: protection
    skulk: skulk

- phrase: static
  reads:
    as long as (a|an) <kind> with <keyword_name> is in a graveyard, ~ has <keyword_name2>. the same is true for <keyword_names>: {affects: self, with: [{gain_keywords: {each: $kind, in: graveyard}, among: [$keyword_name, $keyword_names]}]}
    as long as (a|an) <kind> with <keyword_name> is in your graveyard, ~ has <keyword_name2>. the same is true for <keyword_names>: {affects: self, with: [{gain_keywords: {each: $kind, in: graveyard, of: you}, among: [$keyword_name, $keyword_names]}]}
    as long as ~ is on the battlefield, it <grants>: {subject: self, does: $grants, from: battlefield}

- phrase: quality
  reads:
    the last chosen color: {color: chosen}
    its colors: {color: {colors_of: {that: candidate}}}
    the colors of <group>: {color: {colors_of: $group}}
    each of its colors: {color: {colors_of: {that: candidate}}}
    each of that <noun>'s colors: {color: {colors_of: {ref: that, noun: $noun}}}
    each of the exiled card's card types: {type: {card_types_of: {exiled_with: self}}}
    the colors of <target>: {color: {colors_of: $target}}
    each of your opponents: {controller: opponent}
    the chosen player: {controller: {is: {ref: outcome, of: pick, noun: player, else: chosen}}}
    that player: {controller: {is: {ref: player}}}
    ring-bearers: [creature, ring_bearer]
    each mana value among <group>: [anything, {not: player}, {such_that: {check: $group, is: {mana_value: {equals: {mana_value: {that: candidate}}}}}}]
    the chosen card type: {type: chosen}
    the chosen card name: {named: chosen}

- phrase: fact
  reads:
    another player controls <enchanted>: {check: enchanted, is: {not: {controller: you}}}
    you control <enchanted>: {check: enchanted, is: {controller: you}}
    another <kind> is attached to <known>: {check: $known, is: {bearing: [$kind, {not: self}]}}
    <how_much> <kind> are attached to <known>: {number: {count: {each: [$kind, {attached_to: {is: $known}}]}}, is: $how_much}

- phrase: rule
  reads:
    <filter> with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof: {ignores_hexproof: $filter, who: you}
    your opponents and <filter> with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof: {ignores_hexproof: {any: [opponent, [$filter]]}, who: you}
    <player_test> can't block with <filter>: {cant: {blocks: [$filter, {controller: $player_test}]}}
    you can't win the game and your opponents can't lose the game: {cant: [{wins_game: you}, {loses_game: opponent}]}
    you may activate abilities of <filter> as though those creatures had haste: {activates_as_though_haste: $filter}

- phrase: cast_origin
  reads:
    from your hand: {cast_from: hand}
    from exile: {cast_from: exile}
    from (your|a) graveyard: {cast_from: graveyard}
    from anywhere other than your hand: {not: [{cast_from: hand}, {owner: you}]}

- phrase: passage
  reads:
    <group> gain <keyword_name> until end of turn if a creature you control has <keyword_name2>. the same is true for <keyword_names>: {effect: {affects: $group, with: [{gain_keywords: {each: creature, of: you}, among: [$keyword_name, $keyword_names]}]}, until: end_of_turn}

# The closing "you control" is said of both halves.
- phrase: group
  reads:
    "!<enchanted> <adjective>* artifact creatures and <subtype> you control": {each: [$adjective, {any: [[artifact, creature], $subtype]}, {controller: you}]}
    each equipped creature and <subtype> you control: {each: [{any: [[creature, {bearing: {subtype: Equipment}}], $subtype]}, {controller: you}]}
