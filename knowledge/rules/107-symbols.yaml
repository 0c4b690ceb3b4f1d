- version: 2

- rule: tap-symbol
  cites: 107.5
  says: The tap symbol in a cost means tapping this permanent.
  when:
    - $player is told to "{T}"
  then:
    - $player taps the source

- rule: tap-symbol-needs-untapped
  cites: 107.5
  says: A permanent that is already tapped can't pay the tap symbol.
  when:
    - any:
        - all:
            - a player is activating $effect of $permanent
            - the cost of $effect includes "{T}"
        - all:
            - a player is told to "{T}"
            - $permanent is the source
    - any:
        - $permanent is tapped
        - $permanent is not on the battlefield
  then:
    - the rules refuse $permanent because "$permanent can't be tapped to pay {T}"

- rule: untap-symbol
  cites: 107.6
  says: The untap symbol in a cost means untapping this permanent.
  when:
    - $player is told to "{Q}"
  then:
    - the source becomes untapped

- rule: untap-symbol-needs-tapped
  cites: 107.6
  says: A permanent that is already untapped can't pay the untap symbol.
  when:
    - a player is told to "{Q}"
    - not:
        - the source is tapped
        - the source is in some zone
  then:
    - the rules refuse the source because "it must be tapped to pay {Q}"

- rule: x-is-zero-when-not-paid
  cites: 107.3b
  says: When a spell is cast without paying a cost that has X in it, X must be 0.
  when:
    - a player is casting $spell
    - the value of X is more than 0
    - $spell has the mana cost $cost
    - $cost has an X in it
    - not:
        - $part is one of the costs
        - $part has an X in it
  then:
    - the rules refuse $spell because "X must be 0 for $spell"
    - $spell can't be paid for because "X must be 0"
