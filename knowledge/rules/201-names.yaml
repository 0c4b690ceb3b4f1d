- version: 2

- rule: name-of-a-card-is-chosen
  cites: [201.4, 201.4a]
  says: A chosen card name is that of a card, or of one face or half, which as printed is what the effect asks for.
  when:
    - the name of $card is offered as a card name
    - $card is not a token
    - $card is what the named card must be
    - $card is named $name
  then:
    - $name is a legal choice
