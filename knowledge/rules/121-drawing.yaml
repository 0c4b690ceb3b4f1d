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
  then:
    - once for all of them, the first of $cards moves to the hand
