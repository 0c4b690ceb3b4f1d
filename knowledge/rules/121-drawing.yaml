- version: 2

- rule: draw-one-at-a-time
  cites: 121.2
  says: Drawing several cards is that many separate draws.
  when:
    - $player is told to "draw $amount cards"
    - not: an effect says "if someone is told to draw cards, instead ..."
  then:
    - $player is to "draw one card" $amount times

- rule: told-to-draw
  cites: 121.2a
  says: An effect on how many cards are drawn applies to the instruction, before any single draw.
  when:
    - $player is told to "draw $amount cards"
    - exists: an effect says "if someone is told to draw cards, instead ..."
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player is about to draw $n cards

- rule: drawn-card-goes-to-hand
  cites: 121.1
  says: To draw is to put the top card of one's library into one's hand.
  when:
    - $player draws a card
    - the library of $player begins with $cards
    - the size of $cards is more than 0
  then:
    - once for all of them, the first of $cards moves to the hand

- rule: draw-from-an-empty-library
  cites: [121.4, 121.6a]
  says: A draw that is not replaced fails if the library is empty, and the attempt is remembered.
  when:
    - $player draws a card
    - the library of $player begins with $cards
    - the size of $cards is 0
  then:
    - $player finds no card to draw

- rule: failed-draw-is-remembered
  cites: 121.4
  says: The failed draw counts at the next check of state-based actions.
  when:
    - $player finds no card to draw
  then:
    - from now on $player has tried to draw from an empty library
