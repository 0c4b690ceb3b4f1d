# Cards with a second half or face, and cards that show none.
- version: 1

# It is the spell that must fit (601.3e), but the choice goes by the card.
- rule: one-face-may-fit-what-is-to-be-cast
  when:
    - told_to_cast: {things: {choose: $filter, whole: $choice}, context: $context}
    - exists: [member: {of: = words($filter), is: $word}, test: "$word not in ('anything', 'card', 'not', 'land')"]
    - each: {of: {choose: card, in: $choice.in, of: $choice.of, among: $choice.among}, in: $context, is: $card}
    - card: {object: $card, layout: $layout}
    - test: $layout in ('split', 'aftermath', 'modal_dfc', 'adventure', 'omen')
  then:
    - doubt: {object: $card, part: {unread: corner, text: which of its halves or faces may be cast this way}}

- rule: characteristic-of-a-card-out-of-sight
  when:
    - looked_at: $card
    - out_of_sight: $card
  then:
    - doubt: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}

- rule: count-may-see-a-face-down-card
  when:
    - tallying: {term: $counted}
    - out_of_sight: $card
    - member: {of: "= within($counted, 'each')", is: $term}
    - test: "'exile' in listed($term.in)"
    - exists: [member: {of: = words(subject($term)), is: $word}, test: "$word not in ('card', 'owner', 'you', 'opponent', 'player')"]
  then:
    - doubt: {object: $card, part: {unread: corner, text: what a card is while it is exiled face down}}
