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

- rule: half-is-named
  cites: 201.4b
  says: A split card is named by one half, and only that half counts.
  explains:
    - $name is a legal choice
  when:
    - the name of $card is offered as a card name
    - $card is a $layout card
    - $layout is "split" or "aftermath"

- rule: flipped-side-is-named
  cites: 201.4c
  says: A flip card may be named by its flipped side.
  explains:
    - $name is a legal choice
  when:
    - the name of $card is offered as a card name
    - $card is a $layout card
    - $layout is "flip"
    - $card shows face 1

- rule: back-face-is-named
  cites: 201.4d
  says: A double-faced card may be named by its back, and then only the back counts.
  explains:
    - $name is a legal choice
  when:
    - the name of $card is offered as a card name
    - $card is a $layout card
    - $layout is "transform" or "modal_dfc"
    - $card shows face 1

- rule: adventure-is-named
  cites: 201.4f
  says: An adventurer may be named by its Adventure, and then only that counts.
  explains:
    - $name is a legal choice
  when:
    - the name of $card is offered as a card name
    - $card is a $layout card
    - $layout is "adventure"
    - $card shows face 1
