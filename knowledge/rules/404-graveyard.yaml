# The order of a graveyard, and trading a permanent for a card in one.
- version: 2

- define: lying_above
  kind: filter
  cites: [404.1, 404.2]
  says: A card is put on top of its owner's graveyard, and the order is never changed.
  when:
    - $it is in the graveyard
    - $lower is one of $value
    - $lower is in the graveyard
    - $player owns $it
    - $player owns $lower
    - $it has timestamp $later
    - $lower has timestamp $earlier
    - $later is more than $earlier

- rule: traded-at-once
  cites: 608.2f
  says: The one is sacrificed as the other returns, so what the first prevents or replaces still applies.
  when:
    - $player is told to "sacrifice $things and return $others to the battlefield at the same time"
    - $old is one of $things
    - $new is one of $others
  then:
    - $player sacrifices $old
    - $new moves to the battlefield by $player
