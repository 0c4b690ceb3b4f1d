- version: 2

- rule: option-from-the-wrong-zone
  cites: 601.3
  says: A way of casting that names a zone works only from there.
  when:
    - the caster chose $option from $zone
    - there is $zone
    - a player means to cast or play $card
    - $card is not in $zone
  cases:
    - when:
        - $option is "suspend", "foretell" or "plot"
      then:
        - the rules refuse $card because "$card can't be cast with $option from where it is, as things stand (to take the
            special action, `activate` it)"
    - then:
        - the rules refuse $card because "$card can't be cast with $option from where it is, as things stand"

- rule: option-not-offered
  cites: 601.2b
  says: A player can announce only the alternative and additional costs that are on offer.
  when:
    - $option is asked for
    - a player means to cast or play $card
  then:
    - nothing lets $card be cast with $option in that way

- rule: option-has-a-condition
  cites: 601.2b
  says: A cost that is offered on a condition can be chosen only while that holds.
  when:
    - the caster chose an option only $restrictions
    - $restriction is among $restrictions
    - a player is casting $spell
  then:
    - $spell is allowed only $restriction

- rule: granted-keywords-for-casting
  cites: 601.2a
  says: An effect that gives spells an ability applies as soon as the card is on the stack.
  when:
    - a player means to cast $card
    - $effect says "each $filter in $zones is changed so that it $changes"
    - the stack is among $zones
    - $card fits $filter
    - $change is among $changes
    - $change reads "has $ability"
  then:
    - $effect gives $card $ability as it is cast

- rule: no-card-to-cast
  cites: 601.3
  says: A player can begin to cast only a card that something allows them to cast.
  when:
    - $player has no $name to cast
  then:
    - the rules refuse $player because "$player has no $name left to cast"

- rule: card-does-not-reach-the-stack
  cites: 601.2a
  says: A card that can't be put on the stack can't be cast.
  when:
    - $card did not reach the stack
  then:
    - the rules refuse $card because "$card can't be put on the stack"

- rule: no-x-to-announce
  cites: 601.2b
  says: A value is announced only for a variable cost.
  when:
    - a value of X is named for $spell
  then:
    - the rules refuse $spell because "no cost of $spell has an X"

- rule: x-must-be-announced
  cites: 601.2b
  says: The value of a variable cost is announced with the other costs.
  when:
    - any:
        - all:
            - a player is activating $effect of $object
            - $cost is the cost of $effect
        - all:
            - a player means to cast or play $object
            - the caster chose an option for $alternative also paying $extra
            - $cost is $alternative along with $extra
        - all:
            - $object, as it would be cast, has "casting it also costs $cost"
            - the ability is not optional
        - all:
            - a player means to cast or play $object
            - not: an alternative cost is used
            - $object has the mana cost $cost
    - $cost has an X in it
  then:
    - a cost of $object has an X

- rule: x-is-picked-to-suit
  cites: [107.3a, 601.3a]
  says: A player may pick whichever value of X makes the spell or ability legal.
  when:
    - X was left open for $object and $n is the least that would do
  then:
    - X may be $n for $object

- rule: spell-remembers-x
  cites: 107.3a
  says: The caster announces X.
  when:
    - something moves to the stack, becoming $spell
    - the X of the event is not nothing
  then:
    - from now on X was the X of the event for $spell

- rule: spell-is-being-cast
  cites: 601.2
  says: A spell is cast by proposing it and paying its costs, and counts as cast once that is done.
  when:
    - $player is casting $spell under $permission
    - $spell was cast from $zone
    - $event is that $spell is cast from $zone under $permission using the offer taken by $player
  then:
    - the cost is worked out for $event
    - it is attempted that $event

- rule: prohibited-action
  cites: 101.2
  says: What an effect prohibits can't be begun.
  when:
    - it is prohibited by $source that $event
    - not: $event is that something becomes a target
  then:
    - the rules refuse the subject of $event because "because of $source, it can't happen that $event"

- rule: instant-timing
  cites: [304.1, 702.8a]
  says: An instant, or a card with flash, may be cast whenever its player has priority.
  when:
    - a player is casting $spell
    - any:
        - $spell is an instant
        - $spell has flash
  then:
    - $spell may be cast whenever an instant could

- rule: as-though-it-had-flash
  cites: 601.3b
  says: An effect may let a spell be cast as though it had flash.
  when:
    - a player is casting $spell
    - an effect says "as though with flash, $pattern"
    - the cost is worked out for $event
    - $event matches $pattern
  then:
    - $spell may be cast whenever an instant could

- rule: flash-for-a-price
  cites: 601.3c
  says: A spell may be cast as though it had flash if the cost that buys this is paid.
  when:
    - $card, as it would be cast, has "may be cast as though it had flash for $cost more"
  then:
    - $card may be cast with flash also paying $cost

- rule: timing-from-the-way-it-is-cast
  cites: [601.3c, 702.190a, 702.48a]
  says: Some costs bring instant timing with them.
  when:
    - the caster chose $option
    - $option is "flash", "sneak" or "offering"
    - a player is casting $spell
  then:
    - $spell may be cast whenever an instant could

- rule: wrong-time-to-cast
  cites: 117.1a
  says: A spell that is no instant and has no flash is cast in a main phase of its caster's turn, with the stack empty, from whatever zone.
  when:
    - $player is casting $spell
    - not: an effect has told the player to cast it
    - not: $spell may be cast whenever an instant could
    - not: $player could cast a sorcery now
  then:
    - the rules refuse $spell because "it can be cast only when a sorcery could"

- rule: held-to-sorcery-timing
  cites: [101.2, 307.5]
  says: A player held to sorcery timing can't cast at any other time, whatever else allows it.
  when:
    - $player is casting $spell
    - an effect of $source says "$who can cast spells only at sorcery speed"
    - $player fits $who
    - any:
        - an effect has told the player to cast it
        - not: $player could cast a sorcery now
  then:
    - the rules refuse $spell because "because of $source, $spell can be cast only when a sorcery could"

- rule: legendary-sorcery
  cites: 205.4e
  says: A legendary instant or sorcery is cast only by a player who controls a legendary creature or planeswalker.
  when:
    - a player is casting $spell
    - $spell is legendary
    - $spell does not fit "permanent card"
  then:
    - $spell is allowed only "if there is each legendary creature or planeswalker of you"

- rule: casting-restriction
  cites: 601.3
  says: A spell's own text may limit when it is cast.
  when:
    - a player is casting $spell
    - $spell has, itself or by a keyword, "cast it only $restrictions"
    - $restriction is among $restrictions
  then:
    - $spell is allowed only $restriction

- rule: spell-ability
  cites: 113.3a
  says: The text of an instant or sorcery is what it does as it resolves.
  when:
    - a player is casting $spell
    - $effect of $spell says "as this spell resolves, $instructions"
  then:
    - $instructions are part of the text at the place of $effect
