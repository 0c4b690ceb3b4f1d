# The game makes two events ahead of the untapping: `before_untapping`, for phasing and nightfall, and `about_to_untap`.
- version: 2

- rule: pick-what-untaps
  cites: 502.3
  says: Where only so many permanents may untap, the active player picks them.
  when:
    - $player is about to untap
    - at most something of $filter may untap
    - $most is the least $n where:
        - at most $n of $filter may untap
  then:
    - $player is to "pick a chosen $filter tapped of you ($most) to untap"

- rule: untap-step
  cites: 502.3
  says: The active player untaps their permanents, all at once.
  when:
    - the untap step of $player begins
    - $object is tapped
    - $object is on the battlefield
    - $player controls $object
    - any:
        - $object was picked to untap
        - not:
            - at most something of $filter may untap
            - $object fits $filter
  then:
    - $object becomes untapped in its untap step

- rule: untaps-for-others
  cites: 502.3
  says: An effect may have permanents untap during the untap steps of other players.
  when:
    - the untap step of $player begins
    - $effect says "$filter untaps during each other player's untap step"
    - $player is not the controller of $effect
    - '"each $filter tapped" names $object'
    - $player does not control $object
  then:
    - once for all of them, $object becomes untapped

- rule: may-stay-tapped
  cites: 502.3
  says: An effect may let the active player keep a permanent tapped.
  when:
    - $object becomes untapped in its untap step
    - $effect says "you may choose not to untap $filter"
    - $object fits $filter
  then:
    - $effect replaces the event
    - that applies in any order
    - that is optional

- rule: draws-in-another-draw-step
  cites: 504.1
  says: An effect may have its controller draw too, as another player's draw step begins.
  when:
    - the draw step of $player begins
    - $effect says "you draw in the draw step of $who"
    - $player fits $who
  then:
    - the controller of $effect is to "draw 1 card" for the source of $effect
