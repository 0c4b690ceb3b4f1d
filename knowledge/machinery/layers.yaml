# Carrying each effect through the layers.
- version: 2

- rule: continuous-effect
  when:
    - in_force: {ability: {affects: _, whole: $ability}, source: $source, id: $id, context: $context, time: $time}
    - not: {begun: {effect: [$source, $id]}}
  then:
    - continuous: {effect: [$source, $id], ability: $ability, context: $context, time: $time}

- rule: effect-has-a-part-in-a-layer
  when:
    - continuous: {effect: $effect, ability: $ability, context: $context, time: $time}
    - member: {of: $ability.with, is: $change}
    - layer_of: {word: = head($change), layer: $layer}
    - any:
        - [characteristic_defining: $effect, let: {$defining: yes}]
        - [not: {characteristic_defining: $effect}, let: {$defining: null}]
  then:
    - layer_part:
        effect: $effect
        layer: = '7a' if $layer == '7b' and $defining else $layer
        ability: $ability
        context: $context
        time: $time
        defining: $defining

- rule: part-takes-its-place
  when:
    - layer_part: {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time, defining: $defining}
    - any: [layer_group: {effect: $effect, layer: $layer, place: $group}, [not: {layer_group: $effect}, let: {$group: 0}]]
    - any: [layer_time: {effect: $effect, layer: $layer, place: $place}, [not: {layer_time: $effect}, let: {$place: 0}]]
  then:
    - layer_effect:
        {effect: $effect, layer: $layer, ability: $ability, context: $context, time: $time, defining: $defining,
         group: $group, place: $place}

- rule: chain-of-dependencies
  when:
    - any:
        - depends_on: {effect: $effect, other: $other}
        - [hangs_on: {effect: $effect, other: $between}, depends_on: {effect: $between, other: $other}]
  then:
    - hangs_on: {effect: $effect, other: $other}

- rule: effect-applies-to
  when:
    - applying: {effect: $effect, ability: $ability, context: $context}
    - any:
        - [begun: {effect: $effect, objects: $objects}, member: {of: $objects, is: $object}]
        - [not: {begun: $effect}, each: {of: $ability.affects, in: $context, is: $object}, zone: $object]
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

- {define: goes_with, kind: filter, when: [each: {of: {types_for: $it}, is: $value}]}

# "The chosen color" in a granted protection is the one chosen for the object that grants it.
- define: settled_protection
  kind: things
  when:
    - let: {$quality: = $value.protection}
    - any:
        - [test: "head($quality) not in ('color', 'type', 'subtype', 'named', 'controller')", let: {$ability: $value}]
        - - match: {value: $quality, is: {controller: $who}}
          - collect: {of: $player, where: [seat: $player, matches: {thing: $player, filter: $who}], is: $players}
          - let: {$ability: {protection: {controller: {is: $players}}}}
        - - test: head($quality) in ('color', 'type', 'subtype', 'named')
          - collect: {of: $item, where: [each: {of: = subject($quality), is: $item}], is: $items}
          - let: {$settled: "= term(head($quality), $items[0] if len($items) == 1 else $items)"}
          - let: {$instead: {C: colorless, artifacts: [artifact]}}
          - let: {$ability: {protection: "= $instead[$settled.color] if $settled.color in ('C', 'artifacts') else $settled"}}
  gives: $ability

# Tests of an ability. A bare keyword covers every variety of it.
- define: instance_of
  kind: filter
  when: [test: "$value in ($it, head($it)) or ($value == 'hexproof' and head($it) == 'hexproof from')"]

- define: makes_mana
  kind: filter
  when:
    - test: "'add' in words($it.do) and 'target' not in words($it.do) and 'loyalty' not in words($it.cost)"
    - test: head($it) == 'cost' or 'tapped_for_mana' in heads($it.whenever)

# One that might is kept, so that it still gives its caveat.
- {define: makes_mana, kind: filter, when: [holds: {condition: {may_add_mana: $it}}]}

# The same for the other keywords that name a quality. Landwalk comes once for each type.
- define: settled_keyword
  kind: things
  when:
    - any:
        - [test: $value.protection, each: {of: {settled_protection: $value}, is: $ability}]
        - - match: {value: $value, is: {hexproof from: $quality}}
          - each: {of: {settled_protection: {protection: $quality}}, is: $settled}
          - let: {$ability: {hexproof from: $settled.protection}}
        - - test: $value.landwalk
          - any:
              - [test: "not within($value, 'subtype')", let: {$ability: $value}]
              - - member: {of: $value.landwalk, is: {subtype: $types}}
                - each: {of: $types, is: $type}
                - let: {$ability: "= swapped($value, $types, $type)"}
  gives: $ability
