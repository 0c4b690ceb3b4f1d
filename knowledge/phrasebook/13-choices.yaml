# Choices with too many options to list.
- version: 2

- sentence: $word is offered as a creature type
  if: [offered: {word: $word}, doing: {instruction: {pick: creature type}}]
- sentence: the name of $card is offered as a card name
  if: [offered: {object: $card}, test: $card, doing: {instruction: {pick: card name}}]
- sentence: $card is what the named card must be
  if:
    - doing: {instruction: {pick: card name, which: $filter}, context: $context}
    - any: [test: $filter == null, matches: {thing: $card, filter: $filter, in: $context}]
- {sentence: $word spells $subtype, if: [test: $word == lower($subtype)]}
- sentence: $subtype is a subtype of some card at hand
  if:
    - any: [subtype: {subtype: $subtype}, [offered: {designed: $designed}, member: {of: $designed, is: $subtype}]]
    - test: $subtype != 'every creature type'
