- version: 2

- rule: no-life
  cites: 704.5a
  says: A player with 0 or less life loses.
  when:
    - $player has $life life
    - $life is at most 0
    - $player has not lost
    - not:
        - an effect says "$who does not lose for having 0 or less life"
        - $player fits $who
  then:
    - $player loses the game

- rule: nothing-to-draw
  cites: [704.5b, 104.3c]
  says: A player who has tried to draw from an empty library since the last check loses.
  when:
    - $player has tried to draw from an empty library
    - $player has not lost
  then:
    - $player loses the game
    - for $player it stops being so that $player has tried to draw from an empty library

- rule: ten-poison
  cites: 704.5c
  says: A player with ten or more poison counters loses.
  when:
    - $player has $n poison counters
    - $n is at least the setting poison_to_lose
    - $player is a player
    - $player has not lost
  then:
    - $player loses the game

- rule: token-elsewhere
  cites: [704.5d, 704.5e]
  says: A token off the battlefield, or a copy of a spell off the stack, ceases to exist.
  when:
    - $object is a token
    - $object is in $zone
    - $zone is not the battlefield
  then:
    - $object ceases to exist

- rule: no-toughness
  cites: 704.5f
  says: A creature with toughness 0 or less goes to the graveyard.
  when:
    - $object is a creature
    - $object is on the battlefield
    - not:
        - $object has toughness $toughness
        - $toughness is more than 0
    - show: $object has toughness something
  then:
    - $object moves to the graveyard

- rule: lethal-damage
  cites: 704.5g
  says: A creature with damage at least equal to its toughness is destroyed.
  when:
    - $object has $damage damage marked on it
    - $object is a creature
    - $object has toughness $toughness
    - $toughness is more than 0
    - $damage is at least $toughness
    - not: damage to $object is measured against its power
  then:
    - $object is destroyed

- rule: lethal-damage-by-power
  cites: [704.5g, 101.1]
  says: An effect may have damage measured against power. It still takes some damage to destroy a creature.
  when:
    - $object has $damage damage marked on it
    - damage to $object is measured against its power
    - $object has power $power
    - $object has toughness $toughness
    - $toughness is more than 0
    - $damage is more than 0
    - $damage is at least $power
  then:
    - $object is destroyed

- rule: deathtouch-damage
  cites: [704.5h, 702.2b]
  says: Any damage from deathtouch destroys the creature at the next check.
  when:
    - $object is marked "touched by deathtouch"
    - $object is in some zone
    - $object has toughness $toughness
    - $toughness is more than 0
    - $player controls or else owns $object
  then:
    - $object is destroyed
    - for $player it stops being so that $object is marked "touched by deathtouch"

- rule: no-loyalty
  cites: 704.5i
  says: A planeswalker with no loyalty goes to the graveyard.
  when:
    - $object is a planeswalker
    - $object is on the battlefield
    - $object does not have loyalty counters
  then:
    - $object moves to the graveyard

- rule: legend-rule
  cites: 704.5j
  says: A player with several legendary permanents of one name keeps one, and the rest go to the graveyard.
  when:
    - $player controls something, a legendary permanent named $name
    - $legends is the list of each $object where:
        - $player controls $object, a legendary permanent named $name
    - the size of $legends is more than 1
  then:
    - as a state-based action $player is to "put $legends other than a chosen legendary among $legends into graveyard" for the
        first of $legends

- rule: world-rule
  cites: 704.5k
  says: Of several world permanents, only the newest stays.
  when:
    - $object is world
    - $other is world
    - $object is on the battlefield
    - $other is on the battlefield
    - $object is older than $other
  then:
    - $object moves to the graveyard

- rule: worlds-that-enter-together
  cites: 704.5k
  says: World permanents that enter together are tied for the newest.
  when:
    - $object enters by $player
    - the event has just happened
    - $object is world
    - exists:
        - $other is world
        - $other is not $object
        - $other enters
  then:
    - right afterwards for $player it becomes so that $object became a world permanent along with another

- rule: world-rule-with-a-tie
  cites: 704.5k
  says: In a tie for the newest, none of them stays.
  when:
    - $object became a world permanent along with another
    - $other became a world permanent along with another
    - $other is not $object
  then:
    - $object moves to the graveyard

- define: may_attach
  kind: condition
  takes: [to]
  cites: [303.4, 301.5]
  says: An Aura goes on what it enchants and an Equipment on a creature, unless it is itself a creature or protection forbids it.
  when:
    - $value is not $to
    - not:
        - $value is a creature
        - $value does not have reconfigure
    - $player controls or else owns $value
    - any:
        - all:
            - $value is an Aura
            - any:
                - all:
                    - $to is a player
                    - $to has not lost
                - $to is in some zone
            - not:
                - $value has $ability
                - $ability reads "enchant $filter"
                - not:
                    - $to fits $filter as said by $value for $player
                    - any:
                        - $to is a player
                        - $to is in the location of $ability or else the battlefield
        - all:
            - $value is an Equipment
            - $to is on the battlefield
            - $to is a creature
        - all:
            - $value is a Fortification
            - $to is on the battlefield
            - $to is a land
    - $to does not have protection from the object $value

- rule: may-not-stay-attached
  cites: [702.16c, 101.2]
  says: A player's protection, or an effect that forbids it, makes an attachment illegal.
  when:
    - $object is attached to $host
    - any:
        - all:
            - $host is guarded by "protection from $filter"
            - $object fits $filter as said by $host for $host
        - an effect forbids that $object becomes attached to $host
  then:
    - $object may not be on what it is attached to

- rule: aura-with-nothing-to-enchant
  cites: 704.5m
  says: An Aura that is not legally attached goes to the graveyard.
  when:
    - $aura is an Aura
    - $aura is on the battlefield
    - not: $aura stays on the battlefield unattached
    - not:
        - $aura is attached to $host
        - $aura could be attached to $host
        - not: $aura may not be on what it is attached to
  then:
    - $aura moves to the graveyard

- rule: illegally-attached
  cites: [704.5n, 704.5p]
  says: Anything else that is not legally attached comes off and stays on the battlefield.
  when:
    - $object is attached to $host
    - $object is on the battlefield
    - any:
        - $object is not an Aura
        - $object stays on the battlefield unattached
    - any:
        - not: $object could be attached to $host
        - $object may not be on what it is attached to
  then:
    - $object becomes unattached from $host

- rule: opposite-counters-cancel
  cites: [704.5q, 122.3]
  says: +1/+1 and -1/-1 counters on one permanent are removed in pairs.
  when:
    - $object has $minus -1/-1 counters
    - $object has $plus +1/+1 counters
    - $object is on the battlefield
  then:
    - the lesser of $plus and $minus +1/+1 counters are removed from $object
    - the lesser of $plus and $minus -1/-1 counters are removed from $object

- rule: last-known-before-the-batch
  cites: 704.8
  says: A permanent that leaves as other things happen to it is last known as it was before any of them.
  when:
    - a tally of $object changes
    - any:
        - $object moves
        - $object ceases to exist
  then:
    - $object is last known as it was before these events

- rule: too-many-counters
  cites: [704.5r, 122.4]
  says: Counters beyond the most that a permanent may have are removed.
  when:
    - an effect of $object says "it can't have more than $most $kind counters"
    - $object has $n $kind counters
    - $n is more than $most
  then:
    - $n minus $most $kind counters are removed from $object

- rule: commander-damage-is-tallied
  cites: 903.10a
  says: Combat damage from each commander is counted over the whole game.
  when:
    - $source deals $n combat damage to $player
    - $source is a commander
    - $player is a player
    - $owner owns $source
    - $source is called $name
  then:
    - in addition, $player has been dealt $n combat damage by $name, the commander of $owner

- rule: commander-damage-is-lethal
  cites: [704.6c, 903.10a]
  says: A player who has been dealt 21 combat damage by one commander loses.
  when:
    - $player has been dealt $n combat damage by something, the commander of someone
    - $n is at least the setting commander_damage
    - $player has not lost
  then:
    - $player loses the game
