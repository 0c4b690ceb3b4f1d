# Layer 6: gaining and losing abilities.
- version: 1

# "The chosen color" in a granted protection is the one chosen for the object that grants it.
- define: settled_protection
  kind: things
  when:
    - let: {$quality: = $value.protection}
    - any:
        - [test: "head($quality) not in ('color', 'type', 'subtype', 'named')", let: {$ability: $value}]
        - - test: head($quality) in ('color', 'type', 'subtype', 'named')
          - collect: {of: $item, where: [each: {of: = subject($quality), is: $item}], is: $items}
          - let: {$settled: "= term(head($quality), $items[0] if len($items) == 1 else $items)"}
          - let: {$ability: {protection: = 'colorless' if $settled.color == 'C' else $settled}}
  gives: $ability

- rule: gain-an-ability
  cites: 613.1f
  says: Abilities are gained and lost in layer 6.
  when:
    - changes: {change: {gain: $granted}, effect: $effect, object: $object, place: $place, time: $time, context: $context}
    - any:
        - [test: not $granted.protection, let: {$ability: $granted}]
        - [test: $granted.protection, each: {of: {settled_protection: $granted}, in: $context, is: $ability}]
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: add
        value: $ability
        id: [2, $time, = text($effect), $place]
        place: $place

- rule: gain-activated-abilities
  cites: [613.1f, 113.3b]
  says: An object that has the activated abilities of others has those that keywords stand for, too.
  when:
    - changes:
        change: {gain_activated: $things}
        effect: $effect
        object: $object
        place: $place
        time: $time
        context: $context
    - each: {of: $things, in: $context, is: $other}
    - has_ability: {object: $other, ability: $ability, id: $id}
    - test: head($ability) == 'cost' or $ability.unread == 'activated'
    - holds: {condition: $ability.while, in: "= but($context, 'self', $other)"}
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: add
        value: = but($ability, 'while', null)
        id: [2, $time, = text($effect), $place, = len($other), $other, = text($id)]
        place: $place

- rule: gain-keywords-of-others
  cites: 613.1f
  says: An object may have each of some keywords that other objects have.
  when:
    - changes:
        change: {gain_keywords: $things, among: $words}
        effect: $effect
        object: $object
        place: $place
        time: $time
        context: $context
    - each: {of: $things, in: $context, is: $other}
    - ability: {object: $other, ability: $ability}
    - member: {of: $words, is: $word}
    - matches: {thing: $ability, filter: {instance_of: $word}, in: null}
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: add
        value: $ability
        id: [2, $time, = text($effect), $place, = text($ability)]
        place: $place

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

- rule: lose-an-ability
  cites: [613.1f, 113.10b]
  says: Losing an ability loses every instance of it.
  when: [changes: {change: {lose: $ability}, effect: $effect, object: $object, place: $place}]
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: sift
        value: {instance_of: $ability}
        place: $place

- rule: cannot-have-an-ability
  cites: 113.11
  says: An object that can't have an ability does not gain it, from a later effect or from a counter.
  when: [changes: {change: {cant_have: $ability}, effect: $effect, object: $object, place: $place}]
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: sift
        value: {instance_of: $ability}
        place: $place

- rule: lose-all-but-mana-abilities
  cites: [613.1f, 605.1]
  says: An effect may take every ability that is not a mana ability.
  when: [changes: {change: {lose_nonmana_abilities: _}, effect: $effect, object: $object}]
  then: [alters: {effect: $effect, object: $object, characteristic: ability, how: sift, value: {not: makes_mana}, place: -1}]

- rule: lose-all-abilities
  cites: 613.1f
  says: Losing all abilities takes those that it has so far; later grants still work.
  when: [changes: {change: {lose_abilities: _}, effect: $effect, object: $object}]
  then: [alters: {effect: $effect, object: $object, characteristic: ability, how: clear, place: -1}]
