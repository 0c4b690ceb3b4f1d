# The game goes through the layers in the order given here. In each, it has these rules say what the effects that it
# is `applying` would alter, and tries one effect before another to find which `would_change` which.
- version: 1

# At "land types" basic land types give their mana abilities, once every type is settled.
# At "can't have", what an object can't have is taken away, whenever it was granted.
- rule: order-of-layers
  cites: [613.1, 613.4]
  says: Copying comes first, then control, text, types, colors and abilities, and power and toughness last.
  when:
    - member: {of: ["1", "2", "3", "4", land types, "5", "6", can't have, 7a, 7b, 7c, 7d], is: $layer, place: $place}
  then:
    - layer_order: {layer: $layer, place: $place}

- rule: layers
  cites: [613.1, 613.4]
  says: Each kind of change has its layer.
  when:
    - member:
        of:
          - ["1", [copy]]
          - ["2", [control]]
          - ["3", [named]]
          - ["4", [add_types, set_types, remove_types, add_supertypes, remove_supertypes]]
          - ["4", [add_subtypes, set_subtypes, lose_subtypes, all_creature_types]]
          - ["5", [add_colors, set_colors]]
          - ["6", [gain, lose, lose_abilities, lose_nonmana_abilities, gain_activated, gain_keywords]]
          - [can't have, [cant_have]]
          - [7b, [base_power, base_toughness]]
          - [7c, [boost]]
          - [7d, [switch_pt]]
        is: [$layer, $words]
    - member: {of: $words, is: $word}
  then:
    - layer_of: {word: $word, layer: $layer}

- rule: continuous-effect
  when:
    - in_force: {ability: {affects: _, whole: $ability}, source: $source, id: $id, context: $context, time: $time}
    - not: {begun: {effect: [$source, $id]}}
  then:
    - continuous: {effect: [$source, $id], ability: $ability, context: $context, time: $time}

- rule: effect-carries-on
  cites: 613.6
  says: An effect that has begun to apply goes on in later layers, to the same objects, even if its ability is removed.
  when: [begun: {effect: $effect, ability: $ability, context: $context, time: $time}]
  then: [continuous: {effect: $effect, ability: $ability, context: $context, time: $time}]

- rule: effect-has-a-part-in-a-layer
  when:
    - continuous: {effect: $effect, ability: $ability, context: $context, time: $time}
    - member: {of: $ability.with, is: $change}
    - layer_of: {word: = head($change), layer: $layer}
  then:
    - layer_part:
        effect: $effect
        layer: = '7a' if $layer == '7b' and $ability.defining else $layer
        ability: $ability
        context: $context
        time: $time
        defining: $ability.defining

- rule: defining-abilities-first
  cites: 613.3
  says: Within a layer, the effects of characteristic-defining abilities go before all others.
  when: [layer_part: {effect: $effect, layer: $layer, defining: $defining}]
  then: [layer_group: {effect: $effect, layer: $layer, place: = 0 if $defining else 1}]

- rule: timestamp-order
  cites: 613.7
  says: Within a layer, an effect with an earlier timestamp goes before one with a later.
  when: [layer_part: {effect: $effect, layer: $layer, time: $time}]
  then: [layer_time: {effect: $effect, layer: $layer, place: $time}]

- rule: part-takes-its-place
  when:
    - layer_part: {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time, defining: $defining}
    - any: [layer_group: {effect: $effect, layer: $layer, place: $group}, [not: {layer_group: $effect}, let: {$group: 0}]]
    - any: [layer_time: {effect: $effect, layer: $layer, place: $place}, [not: {layer_time: $effect}, let: {$place: 0}]]
  then:
    - layer_effect:
        {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time, defining: $defining,
         group: $group, place: $place}

# The game compares only effects of one layer and one group, so both are defining abilities or neither is.
- rule: effect-depends-on-another
  cites: 613.8a
  says: An effect depends on another that would change whether it exists, what it applies to or what it does.
  when: [would_change: {effect: $effect, other: $other}]
  then: [depends_on: {effect: $effect, other: $other}]

- rule: chain-of-dependencies
  when:
    - any:
        - depends_on: {effect: $effect, other: $other}
        - [hangs_on: {effect: $effect, other: $between}, depends_on: {effect: $between, other: $other}]
  then:
    - hangs_on: {effect: $effect, other: $other}

- rule: dependent-effect-waits
  cites: 613.8b
  says: An effect waits until those that it depends on have applied, unless they depend on each other in a loop.
  when: [depends_on: {effect: $effect, other: $other}, not: {hangs_on: {effect: $other, other: $effect}}]
  then: [waits: $effect]

- rule: effect-applies-to
  when:
    - applying: {effect: $effect, ability: $ability, context: $context}
    - any:
        - [begun: {effect: $effect, objects: $objects}, member: {of: $objects, is: $object}]
        - [not: {begun: $effect}, each: {of: $ability.affects, in: $context, is: $object}, zone: $object]
  then:
    - applies_to: {effect: $effect, object: $object}

- rule: effect-follows-a-permanent-spell
  cites: 400.7a
  says: An effect that changed a permanent spell goes on applying to the permanent that it becomes.
  when:
    - applying: {effect: $effect, ability: $ability}
    - test: is_number($effect[1])
    - not: {begun: $effect}
    - member: {of: $ability.affects, is: $spell}
    - was_in: {object: $spell, zone: stack}
    - became: {object: $spell, new: $object}
    - zone: {object: $object, zone: battlefield}
  then:
    - applies_to: {effect: $effect, object: $object}

- rule: effect-begins-to-apply
  when:
    - applying: {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time}
    - not: {begun: $effect}
    - exists: [layer_effect: {effect: $effect, layer: $other}, test: $other != $layer or $layer == '4']
    - collect: {of: $object, where: [applies_to: {effect: $effect, object: $object}], is: $objects}
  then:
    - begins: {effect: $effect, ability: $ability, context: $context, time: $time, objects: $objects}

- rule: effect-makes-a-change
  when:
    - applying: {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time}
    - member: {of: $ability.with, is: $change, place: $place}
    - layer_of: {word: = head($change), layer: = '7b' if $layer == '7a' else $layer}
    # Where the change is the same for every object, one context lets it be worked out once.
    - let: {$varies: "= term('that', 'candidate') in within($change, 'that')"}
    - applies_to: {effect: $effect, object: $object}
  then:
    - changes:
        effect: $effect
        object: $object
        change: $change
        place: $place
        context: = but($context, 'candidate', $object) if $varies else $context
        time: $time

- rule: copy-effect
  cites: 613.1a
  says: Copy effects apply first.
  when:
    - changes:
        change: {copy: $things, except: $except, face: $fixed}
        effect: $effect
        object: $object
        place: $place
        context: $context
    - any:
        - member: {of: $fixed, is: $face}
        - - each: {of: $things, in: $context, is: $original}
          - each: {of: {copied_face: $original, except: $except}, in: $context, is: $face}
  then:
    - alters: {effect: $effect, object: $object, characteristic: copiable, how: set, value: $face, place: $place}

- rule: control-effect
  cites: 613.1b
  says: Control changes in layer 2.
  when:
    - changes: {change: {control: $players}, effect: $effect, object: $object, place: $place, context: $context}
    - each: {of: $players, in: $context, is: $player}
  then:
    - alters: {effect: $effect, object: $object, characteristic: controller, how: set, value: $player, place: $place}

- rule: name-effect
  cites: [613.1c, 612.8]
  says: Setting a name is a change of text, in layer 3.
  when: [changes: {change: {named: $name}, effect: $effect, object: $object, place: $place}]
  then: [alters: {effect: $effect, object: $object, characteristic: name, how: set, value: $name, place: $place}]

- rule: basic-land-type-is-set
  cites: [305.7, 613.1d]
  says: An effect may give a land a basic land type in place of its own.
  when:
    - changes: {change: {set_subtypes: $values}, effect: $effect, object: $object, place: $place, context: $context}
    - each: {of: $values, in: $context, is: $subtype}
    - each: {of: basic_land_types, in: $context, is: $subtype}
  then:
    - alters: {effect: $effect, object: $object, characteristic: subtype, how: add, value: $subtype, place: $place}

- rule: type-effect
  cites: 613.1d
  says: Types, subtypes and supertypes change in layer 4.
  when:
    - changes: {change: $change, effect: $effect, object: $object, place: $place, context: $context}
    - member:
        of: [[add_types, type, add], [set_types, type, add], [remove_types, type, clear], [add_subtypes, subtype, add],
             [set_subtypes, subtype, add],
             [add_supertypes, supertype, add], [remove_supertypes, supertype, clear]]
        is: [= head($change), $characteristic, $how]
    - each: {of: = subject($change), in: $context, is: $value}
  then:
    - alters: {effect: $effect, object: $object, characteristic: $characteristic, how: $how, value: $value, place: $place}

- rule: set-types-replace-the-old
  cites: 205.1a
  says: Setting a card type replaces the old ones.
  when: [changes: {change: {set_types: _}, effect: $effect, object: $object, place: $place}]
  then: [alters: {effect: $effect, object: $object, characteristic: type, how: clear, place: $place}]

- {define: goes_with, kind: filter, when: [each: {of: {types_for: $it}, is: $value}]}

- rule: set-subtypes-replace-their-kind
  cites: 205.1a
  says: Setting a subtype replaces the old subtypes of the same kind.
  when:
    - changes: {change: {set_subtypes: $values}, effect: $effect, object: $object, place: $place, context: $context}
    - each: {of: $values, in: $context, is: $new}
    - each: {of: {types_for: $new}, in: $context, is: $type}
  then:
    - alters: {effect: $effect, object: $object, characteristic: subtype, how: sift, value: {goes_with: $type}, place: $place,
               id: = 'land type' if $type == 'Land' else null}

- rule: lose-subtypes-of-a-kind
  cites: 613.1d
  says: Losing all the subtypes of one kind is a type change.
  when: [changes: {change: {lose_subtypes: $type}, effect: $effect, object: $object, place: $place}]
  then: [alters: {effect: $effect, object: $object, characteristic: subtype, how: sift, value: {goes_with: $type}, place: $place}]

- rule: every-creature-type
  cites: 613.1d
  says: Gaining every creature type is a type change.
  when: [changes: {change: {all_creature_types: _}, effect: $effect, object: $object, place: $place}]
  then: [alters: {effect: $effect, object: $object, characteristic: subtype, how: add, value: every creature type, place: $place}]

- rule: color-effect
  cites: 613.1e
  says: Colors change in layer 5.
  when:
    - any:
        - changes: {change: {add_colors: $colors}, effect: $effect, object: $object, place: $place, context: $context}
        - changes: {change: {set_colors: $colors}, effect: $effect, object: $object, place: $place, context: $context}
    - each: {of: $colors, in: $context, is: $color}
    - test: $color != 'C'
  then:
    - alters: {effect: $effect, object: $object, characteristic: color, how: add, value: $color, place: $place}

- rule: set-colors-replace-the-old
  cites: 105.3
  says: A new color replaces the old ones, unless it is in addition.
  when: [changes: {change: {set_colors: _}, effect: $effect, object: $object, place: $place}]
  then: [alters: {effect: $effect, object: $object, characteristic: color, how: clear, place: $place}]

- rule: set-power-or-toughness
  cites: [613.4a, 613.4b]
  says: Power and toughness are defined, then set, before anything modifies them.
  when:
    - changes: {change: $change, effect: $effect, object: $object, place: $place, context: $context}
    - member: {of: [[base_power, power], [base_toughness, toughness]], is: [= head($change), $characteristic]}
    - amount: {of: = subject($change), in: $context, is: $n}
  then:
    - alters: {effect: $effect, object: $object, characteristic: $characteristic, how: set, value: $n, place: $place}

- rule: modify-power-and-toughness
  cites: 613.4c
  says: Bonuses and penalties apply after power and toughness are set.
  when:
    - changes: {change: {boost: [$power, $toughness]}, effect: $effect, object: $object, place: $place, context: $context}
    - amount: {of: $power, in: $context, is: $p}
    - amount: {of: $toughness, in: $context, is: $t}
  then:
    - alters: {effect: $effect, object: $object, characteristic: power, how: adjust, value: $p, place: $place}
    - alters: {effect: $effect, object: $object, characteristic: toughness, how: adjust, value: $t, place: $place}

- rule: switch-power-and-toughness
  cites: 613.4d
  says: Switching comes last, and two switches cancel.
  when:
    - changes: {change: {switch_pt: _}, effect: $effect, object: $object, place: $place}
    - count: {of: $other, where: [changes: {change: {switch_pt: _}, effect: $other, object: $object}], is: $n}
    - test: $n % 2 == 1
    - power: {object: $object, amount: $power}
    - toughness: {object: $object, amount: $toughness}
  then:
    - alters: {effect: $effect, object: $object, characteristic: power, how: set, value: $toughness, place: $place}
    - alters: {effect: $effect, object: $object, characteristic: toughness, how: set, value: $power, place: $place}

- rule: creature-without-numbers
  cites: 208.5
  says: A creature with no value for its power or toughness has 0.
  when:
    - layer: 7a
    - begun: {objects: $objects}
    - member: {of: $objects, is: $object}
    - type: {object: $object, type: Creature}
    - any:
        - [not: {power: $object}, let: {$characteristic: power}]
        - [not: {toughness: $object}, let: {$characteristic: toughness}]
  then:
    - rule_alters: {object: $object, characteristic: $characteristic, how: set, value: 0}

- rule: dependency
  cites: [613.8a, 613.8b]
  says: An effect waits for another in its layer that would change whether it exists, what it applies to or what it does.
  explains:
    - subtype: $object
    - type: $object
    - ability: $object
    - color: $object
    - controller: $object
    - is_not_so: $object
    - could_produce: $object
    - produces_nothing: $object
    - power_and_toughness: $object
  when: [waited: $object]

- rule: text-went-with-the-land-type
  cites: 305.7
  says: A land whose type is set to a basic one no longer has its old land types, or the abilities of its own text.
  explains:
    - subtype: $object
    - is_not_so: $object
    - could_produce: $object
    - produces_nothing: $object
    - lacks_ability: $object
  when:
    - any: [let: {$land: $object}, waited: {object: $object, source: $land}]
    - erased: {object: $land, id: land type}

- rule: abilities-were-taken
  cites: 613.1f
  says: An effect has taken abilities from it.
  explains: [is_not_so: $object, produces_nothing: $object, lacks_ability: $object]
  when: [erased: {object: $object, characteristic: ability, id: null}]
