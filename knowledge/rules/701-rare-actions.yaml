# Keyword actions that few cards have.
- version: 2

- rule: fateseal
  cites: 701.29a
  says: To fateseal is to scry with an opponent's library.
  when:
    - $player is told to "fateseal $amount"
    - $amount comes to $n
  then:
    - $player does this:
        - {pick: opponent, as: rival}
        - {note: {top: $n, of: {that: rival}}, as: seen}
        - {move: {choose: card, among: {that: seen}, count: $n, up_to: yes, usually: none}, to: library, position: bottom}
        - arrange_the_rest: {that: seen}

- rule: recruit
  cites: 701.70a
  says: The player draws and discards, and gets a Human Soldier if they discarded a nonland card.
  when:
    - $player is told to "recruit"
  then:
    - $player does this:
        - draw: 1
        - {discard: {choose: card, in: hand, of: actor}, as: recruited}
        - if: {check: {that: recruited}, is: {not: land}}
          then:
            - {create: {name: "", types: [Creature], subtypes: [Human, Soldier], colors: [W], power: 1, toughness: 1}, by: actor}

- rule: no-planes
  cites: 701.31a
  says: Outside a game of Planechase, no one planeswalks and chaos does nothing.
  when:
    - $player is told to "planeswalk" or "chaos ensues"
  then:
    - $player does this:
        - do: []
    - it is assumed that "this is not a game of Planechase"
