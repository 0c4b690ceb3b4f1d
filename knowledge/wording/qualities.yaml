# Chosen colors and types, and abilities that hang on a condition or a number.
- version: 2

- phrase: pickable
  reads:
    a land type: land type

- phrase: action
  reads:
    choose(s) a non basic land type: {pick: land type, which: {not: {one_among: [Plains, Island, Swamp, Mountain, Forest]}}}
    choose(s) a creature type other than <creature_type>: {pick: creature type, which: {not: {one_among: [$creature_type]}}}

- phrase: known
  reads:
    the chosen creature: {ref: outcome, of: [note, bolster], else: {those: chosen, which: permanent}}

- prefer: the chosen creature
  in: known
  to: the <done> <noun>+

- phrase: keyword
  reads:
    landwalk of the chosen type: {landwalk: [land, {subtype: {ref: outcome, of: pick, else: chosen}}]}
    mobilize x <where>: {mobilize: $where}
    ward {X} <where>: {ward: [{mana: "{1}", times: $where}]}
    encore {X}, where x is its mana value: {encore: [{mana: "{1}", times: {mana_value: self}}]}

- phrase: predicate
  reads:
    gains protection from the color of its controller's choice <duration>:
      - {pick: color, by: {controller_of: SUBJECT}, as: hue}
      - {effect: {affects: SUBJECT, with: [{gain: {protection: {color: {that: hue}}}}]}, until: $duration}
    becomes (a|an) <land_type> or (a|an) <land_type2> <duration>:
      - {pick: land type, which: {one_among: [$land_type, $land_type2]}, as: type}
      - {effect: {affects: SUBJECT, with: [{set_subtypes: {that: type}}]}, until: $duration}
    <grants> for as long as it has <counters_on>:
      for_each: SUBJECT
      do: [{effect: {fill: $grants, SUBJECT: {that: each}}, until: {no_longer: {check: {that: each}, is: $counters_on}}}]

- phrase: clause
  reads:
    you gain protection from the color of your choice <duration>:
      [{pick: color, as: hue}, {effect: {player_has: {protection: {color: {that: hue}}}, who: you}, until: $duration}]
    <duration>, you and <group> gain <player_keyword>:
      - {effect: {player_has: $player_keyword, who: you}, until: $duration}
      - {effect: {affects: $group, with: [{gain: $player_keyword}]}, until: $duration}

- phrase: hanging_grant
  reads:
    <grant> (as long as|if) <fact>: {+: $grant, while: $fact}

# After "has", the later members of a list leave the verb out.
- phrase: hanging_grants
  reads:
    (<hanging_grant>|<hanging_ability>), <hanging_grants>: [$hanging_grant, $hanging_ability, $hanging_grants]
    and (<hanging_grant>|<hanging_ability>): [$hanging_grant, $hanging_ability]

- phrase: hanging_ability
  reads:
    <ability> (as long as|if) <fact>: {affects: SUBJECT, with: [{gain: $ability}], while: $fact}

- phrase: static
  reads:
    <known> <hanging_grant>, <hanging_grants>: {subject: $known, does: [$hanging_grant, $hanging_grants]}
    as long as <condition>, it <grants> and it <grants2>: {subject: {ref: it}, does: [$grants, $grants2], while: $condition}
    as long as <condition>, ~ <grants> <where>: {where: $where, does: {subject: self, does: $grants}, while: $condition}
    <enchanted> gets +X/+Y <where>, and y is <amount>: {affects: enchanted, with: [{boost: [$where, $amount]}]}
    <group> and <group2> <grants>. the same is true for creature spells you control and creature cards you own that aren't on the battlefield:
      - {subject: [$group, $group2], does: $grants}
      - {subject: {each: creature, in: [stack, hand, graveyard, exile, library, command], of: you}, does: $grants}

- phrase: fact
  reads:
    <color> is the most common color among <group> or is tied for most common: {check: {commonest_colors: $group}, is: {one_among: [$color]}}
    # A phase can't end while the spell or its trigger is on the stack, so it is still the one in which it was cast.
    you cast (~|it) during your main phase: [{happened: {cast: self, player: you}}, {turn_of: you}, {during: [main, main 2]}]

- phrase: state
  reads:
    shares a color with the most common color among <group> or a color tied for most common: {color: {commonest_colors: $group}}
