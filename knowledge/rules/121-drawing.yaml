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
    - once for all of them, the first of $cards is drawn into the hand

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

- rule: offer-of-draws-must-be-possible
  cites: [121.2b, 121.3, 121.3a]
  says: A player can't take up an offer of draws if an effect forbids any of them. An empty library is no bar.
  when:
    - a player may choose to "may $steps"
    - $first is the first of $steps
    - the word for $first is "draw"
    - exists:
        - an effect says "it can't happen that $patterns"
        - $pattern is among $patterns
        - the word for $pattern is "draws"
  then:
    - a player may choose to $first along with nothing only if that can be done
