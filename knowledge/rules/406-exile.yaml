# A card exiled face down has no characteristics (406.3a). It keeps them here, so that it can be played,
# and an answer that could rest on them has a caveat.
- version: 1

- rule: exiled-face-down
  cites: 406.3
  says: An effect may exile a card face down.
  when: [event: {event: {moves: _, to: exile, becomes: $new, hidden: yes}}]
  then: [adds: {fact: {hidden_in_exile: $new}}]

- rule: ability-may-see-a-face-down-card
  when:
    - any: [hidden_in_exile: $card, [set_aside: {object: $card, how: foretell}, zone: $card]]
    - has_ability: {object: $object, ability: $ability}
    - zone: {object: $object, zone: $zone}
    - test: $zone in ('battlefield', 'stack')
    - member: {of: [each, choose, target], is: $word}
    - member: {of: "= within($ability, $word)", is: $term}
    - test: "'exile' in listed($term.in) and listed(subject($term)) != listed('card') and not within($term, 'exiled_with')"
  then:
    - doubt: {object: $object, part: {unread: corner, text: what it sees of a card exiled face down}, aspect: characteristics}

- rule: question-about-a-face-down-card
  when:
    - asks: {object: $card}
    - any: [hidden_in_exile: $card, set_aside: {object: $card, how: foretell}]
  then:
    - unread_answer: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}
