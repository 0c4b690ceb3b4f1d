# Corners of objects and zones that the rules in force leave out, or that the rulebook leaves open.
- version: 1

# 202.3b gives a copy of a back face the mana value 0, and 707.8a gives such a token a front face to go by.
- rule: token-shows-a-back-face
  when:
    - consulted: read mana_value
    - showing: {object: $token, place: 1}
    - token: $token
    - back_face_value: {object: $token, amount: $value}
    - test: $value > 0
  then:
    - doubt: {object: $token, part: {unread: corner, text: the mana value of a token copy with its back face up}}

- rule: face-down-card-would-work-from-exile
  when:
    - out_of_sight: $card
    - has_ability: {object: $card, ability: $ability}
    - test: "'exile' in listed($ability.from) and 'library' not in listed($ability.from)"
    - not: {set_aside: {object: $card, how: foretell}}
  then:
    - doubt:
        object: $card
        part: {unread: corner, text: what its abilities do while it is exiled face down}
        aspect: = 'casting' if head($ability) == 'may_play' else 'characteristics'

- rule: aura-has-lost-enchant
  when:
    - erased: {object: $aura, characteristic: ability, value: {enchant: _}}
    - subtype: {object: $aura, subtype: Aura}
    - attached: $aura
    - zone: {object: $aura, zone: battlefield}
    - not: {ability: {object: $aura, ability: {enchant: _}}}
  then:
    - doubt: {object: $aura, part: {unread: corner, text: what an Aura with no enchant ability may stay on}, aspect: characteristics}

# Subtypes are sifted once, after all of layer 4, so they outlive a card type that one effect takes and another gives.
- rule: creature-again-may-have-lost-its-subtypes
  when:
    - erased: {object: $object, characteristic: type, value: Creature}
    - type: {object: $object, type: Creature}
    - face: {object: $object, face: $face}
    - member: {of: $face.subtypes, is: $subtype}
    - subtype: {object: $object, subtype: $subtype}
    - not: {subtype_of: $subtype}
    - not: {erased: {object: $object, characteristic: subtype, value: $subtype}}
  then:
    - doubt:
        object: $object
        part: {unread: corner, text: whether it has its creature types again after it stopped being a creature}
        aspect: characteristics
