# Looking into a library. Below its named cards lie endless unknown ones, which pass no test but "card".
- version: 2

- rule: mill
  cites: 701.17a
  says: To mill is to put that many cards from the top of one's library into one's graveyard.
  when:
    - $player is told to "mill $amount cards"
  then:
    - $player is to "mill the top $amount cards of the library of the player who does it"

- rule: scry
  cites: 701.22a
  says: To scry is to look at the top cards and put any of them on the bottom.
  when:
    - $player is told to "scry $amount"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player does this:
        - move: {choose: card, among: {top: $n, of: actor}, count: $n, up_to: yes, usually: none}
          to: library
          position: bottom
        - make: {scries: $player, amount: $n}

- rule: surveil
  cites: 701.25a
  says: To surveil is to look at the top cards and put any of them into the graveyard.
  when:
    - $player is told to "surveil $amount"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player does this:
        - {move: {choose: card, among: {top: $n, of: actor}, count: $n, up_to: yes, usually: none}, to: graveyard}
        - make: {surveils: $player, amount: $n}

- rule: search
  cites: [701.23a, 701.23b]
  says: A player who searches a library finds cards that fit, or fails to.
  when:
    - $player is told to "search the library for $count $filter"
    - $name is the label of the instruction
    - $zones is the location of the instruction or else the library
    - let: {$whose: = $the_instruction.of or 'actor', $most: = 5000 if $the_instruction.every else $count}
  then:
    - $player does this:
        - {make: {searches: $player}, as: searching}
        - if: {did: searching}
          then: [{note: {choose: $filter, in: $zones, of: $whose, count: $most, up_to: yes}, as: $name}]

- rule: shuffle
  cites: 701.24a
  says: To shuffle a library is to put it in an order that no one knows.
  when:
    - $player is told to "shuffle"
  then:
    - $player shuffles

- rule: shuffle-in
  cites: 701.24a
  says: A library that cards are shuffled into is shuffled.
  when:
    - $card moves to the library with "shuffled" as its position
    - $player owns $card
  then:
    - once for all of them, $player shuffles

- rule: two-piles
  cites: 700.3
  says: An opponent names the cards of the first pile, which may be empty, and the player takes that pile or the other.
  when:
    - $player is told to "an opponent splits $cards in two; put one pile into your hand and the other into your graveyard"
  then:
    - $player does this:
        - {pick: opponent, as: splitter}
        - {note: {choose: card, among: $cards, count: any}, as: pile, by: {that: splitter}}
        - {may: [{move: {that: pile}, to: hand}], else: [{move: {except: {that: pile}, from: $cards}, to: hand}]}
        - {move: {unmoved: $cards}, to: graveyard}
