# The abilities that may give a player more mana without being mana abilities. The game tries each one that is found here.
- version: 1

- rule: activated-ability-at-disposal
  when:
    - seeks_more_mana: $player
    - held_by: {object: $object, player: $player}
    - zone: {object: $object, zone: $zone}
    - test: $zone in ('battlefield', 'hand')
    - activated_ability: {object: $object, id: $id, ability: $ability}
    - test: "'add' not in words($ability.do) or 'target' in words($ability.do) or 'loyalty' in words($ability.cost)"
    - any:
        - [functions: {object: $object, id: $id}, let: {$verb: activate}]
        - - test: $zone == 'hand' and $ability.from == null
          - any:
              - [type: {object: $object, type: Land}, let: {$verb: play}]
              - [not: {type: {object: $object, type: Land}}, let: {$verb: cast}]
  then:
    - at_disposal: {object: $object, id: $id, ability: $ability, steps: $ability.do, verb: $verb}

- rule: spell-at-disposal
  when:
    - seeks_more_mana: $player
    - zone: {object: $card, zone: hand}
    - held_by: {object: $card, player: $player}
    - not: {type: {object: $card, type: Land}}
    - has_ability: {object: $card, id: $id, ability: $ability}
    - test: "head($ability) == 'spell' or listed($ability.whenever)[0].enters == 'self'"
  then:
    - at_disposal: {object: $card, id: $id, ability: $ability, steps: = $ability.spell or $ability.do, verb: cast}

# A spell such as High Tide sets up its mana for later, so `within` looks there too.
- rule: ritual-may-give-more-mana
  when:
    - at_disposal: {object: $object, id: $id, ability: $ability, steps: $steps, verb: $verb}
    - test: "'add' in words($steps) or (head($ability) == 'spell' and within($steps, 'add'))"
  then:
    - may_give_more_mana: {object: $object, id: $id, ability: $ability, verb: $verb, how: ritual}

- rule: untapper-may-give-more-mana
  when:
    - at_disposal: {object: $object, id: $id, ability: $ability, steps: $steps, verb: $verb}
    - test: "'untap' in words($steps)"
    - any:
        - test: within($steps, 'untap')[0].untap != 'self'
        - worth_untapping: $object
  then:
    - may_give_more_mana: {object: $object, id: $id, ability: $ability, verb: $verb, how: untap}

- rule: fetch-may-give-more-mana
  when:
    - at_disposal: {object: $object, id: $id, ability: $ability, steps: $steps, verb: $verb}
    - test: "'battlefield' in words($steps)"
    - member: {of: "= within($steps, 'search')", is: $search}
    - any:
        - test: "'land' in words($search)"
        - [member: {of: "= within($search, 'subtype')", is: $kind}, subtype_of: {subtype: $kind.subtype, type: Land}]
  then:
    - may_give_more_mana: {object: $object, id: $id, ability: $ability, verb: $verb, how: fetch}

- rule: source-is-worth-untapping
  when:
    - taps_for_mana: {object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
  then:
    - worth_untapping: {object: $object, player: $player}

# One land stands for whichever would serve best, so it has every basic land type and those that are searched for.
- rule: search-might-find-any-land
  when:
    - may_give_more_mana: {object: $object, ability: $ability, how: fetch}
    - collect:
        of: $subtype
        where:
          - any:
              - member: {of: [Plains, Island, Swamp, Mountain, Forest], is: $subtype}
              - [member: {of: "= within($ability, 'subtype')", is: {subtype: $subtype}}, subtype_of: {subtype: $subtype, type: Land}]
        is: $subtypes
  then:
    - might_find: {object: $object, face: {name: a land, supertypes: [Basic], types: [Land], subtypes: $subtypes}}
