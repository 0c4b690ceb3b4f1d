# Conditions on a group. A thing is tested together with its `company`: the others picked for the same words.
- version: 1

- define: jointly
  kind: filter
  takes: [at_most]
  when:
    - collect: {of: $x, where: [member: {of: "= joined($in.company, $it)", is: $x}], is: $group}
    - holds: {condition: {hang_together: $group, by: $value, at_most: $at_most}}

# Until its company is known, a creature that is too big alone may yet be picked beside one of negative power.
- define: jointly
  kind: filter
  when:
    - test: $value == 'total power' and $in.company == null
    - zone: {object: $it, zone: battlefield}
    - exists: [power: {object: $other, amount: $n}, test: $n < 0, zone: {object: $other, zone: battlefield}]

- define: hang_together
  kind: condition
  takes: [by, at_most]
  when:
    - any:
        - [test: $by == 'total mana value', amount: {of: {mana_value: $value}, is: $total}]
        - [test: $by == 'total power', amount: {of: {power: $value}, is: $total}]
    - amount: {of: $at_most, is: $most}
    - test: $total <= $most

# Some one value belongs to them all.
- define: hang_together
  kind: condition
  takes: [by]
  when:
    - test: >-
        $by in ('the same owner', 'the same controller', 'a creature type in common', 'a land type in common', 'a card type in common',
        'equal toughness')
    - any:
        - test: len($value) == 1
        - - member: {of: $value, is: $one}
          - each: {of: {values_compared: $one, by: $by}, is: $x}
          - not: [member: {of: $value, is: $other}, not: {each: {of: {values_compared: $other, by: $by}, is: $x}}]

- define: hang_together
  kind: condition
  takes: [by]
  cites: 201.2b
  says: Objects have different names if each has a name and no two have one in common.
  when:
    - test: $by == 'different names'
    - not: [test: len($value) > 1, member: {of: $value, is: $one}, face_down: $one]
    - not:
        - member: {of: $value, is: $one}
        - name: {object: $one, name: $name}
        - member: {of: $value, is: $other}
        - test: $other != $one
        - name: {object: $other, name: $name}

# No value belongs to two of them.
- define: hang_together
  kind: condition
  takes: [by]
  when:
    - test: >-
        $by in ('different mana values', 'different powers', 'different controllers', 'no creature type in common')
    - not:
        - member: {of: $value, is: $one}
        - each: {of: {values_compared: $one, by: $by}, is: $x}
        - member: {of: $value, is: $other}
        - test: $other != $one
        - each: {of: {values_compared: $other, by: $by}, is: $x}

- define: values_compared
  kind: things
  takes: [by]
  when:
    - any:
        - [test: $by == 'the same owner', owner: {object: $value, player: $x}]
        - [test: "$by in ('the same controller', 'different controllers')", held_by: {object: $value, player: $x}]
        - [test: "$by in ('a creature type in common', 'no creature type in common')", each: {of: {creature_types_of: $value}, is: $x}]
        - [test: $by == 'a land type in common', subtype: {object: $value, subtype: $x}, subtype_of: {subtype: $x, type: Land}]
        - [test: $by == 'a card type in common', type: {object: $value, type: $x}]
        - [test: $by == 'different mana values', mana_value: {object: $value, amount: $x}]
        - [test: $by == 'equal toughness', toughness: {object: $value, amount: $x}]
        - [test: $by == 'different powers', power: {object: $value, amount: $x}]
  gives: $x
