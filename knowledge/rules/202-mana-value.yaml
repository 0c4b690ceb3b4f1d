- version: 1

- rule: mana-value
  cites: 202.3
  says: Mana value is the total of the mana cost, in which X is 0 off the stack and what was announced on it.
  when:
    - mana_cost: {object: $object, mana: $cost}
    - sum:
        of: $x
        where:
          - any:
              - as_spell: {object: $object, x: $x}
              - - x_value: {object: $object, x: $x}
                - any: [zone: {object: $object, zone: stack}, was_in: {object: $object, zone: stack}]
        is: $x_now
  then:
    - mana_value: {object: $object, amount: "= mana_value(mana_with_x($cost, $x_now))"}

- rule: mana-value-of-a-back-face
  cites: 202.3b
  says: The back face of a transforming card has the mana value of its front.
  when:
    - showing: {object: $object, place: 1}
    - not: {mana_cost: $object}
    - not: {face_down: $object}
    - card: {object: $object, layout: $layout, faces: $faces}
    - test: $layout in ('transform', 'flip')
    - copiable: {object: $object, face: "= $faces[1]"}
  then:
    - back_face_value: {object: $object, amount: "= mana_value($faces[0].cost)"}

- rule: mana-value-without-a-cost
  cites: 202.3a
  says: An object with no mana cost has mana value 0, back faces aside.
  when:
    - owner: $object
    - not: {mana_cost: $object}
    - sum: {of: $amount, where: [back_face_value: {object: $object, amount: $amount}], is: $value}
  then:
    - mana_value: {object: $object, amount: $value}

- {define: costing, kind: filter, when: [mana_cost: {object: $it, mana: $value}]}
- {define: x_in_cost, kind: filter, when: [mana_cost: {object: $it, mana: $cost}, test: "'X' in mana_symbols($cost)"]}
