- version: 2

- rule: deal-damage
  cites: [120.1, 120.8]
  says: A source deals damage to creatures, planeswalkers, battles and players; zero damage is not dealt at all.
  when:
    - doing: {instruction: {damage: $amount, to: $things, from: $sources, divided: $divided, whole: $damage}, context: $context}
    - each: {of: "= $sources or $context.self or term('effect_of', $context.you)", in: $context, is: $source}
    - let: {$dealing: "= but($context, 'dealer', $source)"}
    - each: {of: {present: $things}, in: $dealing, is: $to}
    - holds: {condition: {takes_damage: $to}, in: $context}
    - amount: {of: "= ($context.shares[$to] or 0) if $divided else $amount", in: "= but($dealing, 'candidate', $to)", is: $n}
    - test: $n > 0
    - count: {where: [test: $damage.spills_if, exists: {holds: {condition: $damage.spills_if, in: $dealing}}], is: $spills}
  then:
    - proposes:
        event:
          {deals_damage: $source, to: $to, amount: $n, unpreventable: $damage.unpreventable, player: $source.effect_of, cause: $context.you,
           spills: = 'yes' if $spills else null}

- rule: damage-to-a-player
  cites: 120.3a
  says: Damage to a player is that much life lost, unless the source has infect.
  when:
    - something deals $n damage to $player
    - $player is a player
    - not: the damage is dealt with infect
  then:
    - $player loses $n life from damage

- rule: infect-damage-to-a-player
  cites: [120.3b, 702.90b]
  says: Damage to a player from a source with infect is that many poison counters.
  when:
    - something deals $n damage to $player
    - $player is a player
    - the damage is dealt with infect
  then:
    - the damage gives $player $n poison counters

- rule: damage-to-a-planeswalker
  cites: 120.3c
  says: Damage to a planeswalker removes that many loyalty counters.
  when:
    - something deals damage to $object
    - $object is a planeswalker
    - $object has $loyalty loyalty counters
    - $total is the total of $n where:
        - something deals $n damage to $object
  then:
    - once for all of them, the lesser of $total and $loyalty loyalty counters are removed from $object

- rule: withering-damage
  cites: [120.3d, 702.80a]
  says: Damage to a creature from a source with wither or infect is that many -1/-1 counters.
  when:
    - something deals $n damage to $object
    - $object is a creature
    - exists: the damage is dealt with something
  then:
    - the damage gives $object $n -1/-1 counters

- rule: damage-to-a-creature
  cites: 120.3e
  says: Other damage to a creature is marked on it.
  when:
    - something deals $n damage to $object
    - $object is a creature
    - not: the damage is dealt with something
  then:
    - in addition, $object has $n damage marked on it

- rule: lifelink
  cites: [120.3f, 702.15b]
  says: Damage from a source with lifelink also gains its controller that much life.
  when:
    - $source deals $n damage to something by $player with $cause as its cause
    - $source has lifelink
  then:
    - $player gains $n life because of $source with $cause as its cause

- rule: toxic
  cites: [120.3g, 702.164c]
  says: Combat damage to a player from a creature with toxic also gives its total toxic value in poison counters.
  when:
    - $source deals combat damage to $player
    - $player is a player
    - $source has "toxic $n" as $instance
  then:
    - the damage gives $player $n poison counters

- rule: damage-taken-at-once
  cites: 120.4b
  says: All the damage that something is dealt at one time is one event for it.
  when:
    - $source deals damage to $recipient at time $first
    - the event has just happened
    - $total is the total of $n where:
        - something deals $n damage to $recipient
    - $first is the least $time where:
        - something deals damage to $recipient at time $time
    - $player is or controls $recipient
    - $combat is the combat status of the event
  then:
    - the event counts as $recipient is dealt $total damage because of $source by $player with $combat as its combat status

- rule: damage-dealt-at-once
  cites: [120.4b, 120.9]
  says: All the damage that a source deals at one time is one event for it.
  when:
    - $source deals damage to something at time $first
    - the event has just happened
    - $total is the total of $n where:
        - $source deals $n damage to something
    - $first is the least $time where:
        - $source deals damage to something at time $time
    - $combat is the combat status of the event
  then:
    - the event counts as $source deals $total damage in all with $combat as its combat status

- rule: excess-damage
  cites: [120.4a, 120.10]
  says: Damage beyond what is lethal to a creature, or beyond a planeswalker's loyalty, is excess.
  when:
    - something deals damage to $object
    - any:
        - the event is seen from just before
        - the event is spilling over
    - $lethal is the least $enough where:
        - any:
            - all:
                - $object is a creature
                - any:
                    - all:
                        - $object has toughness $toughness
                        - not: damage to $object is measured against its power
                    - $toughness damage in all is lethal to $object
                - $marked is the total of $damage where:
                    - $object has $damage damage marked on it
                - $deadly is the number of ways in which:
                    - $source deals damage to $object
                    - $source has deathtouch
                - $needed is $toughness minus the lesser of $marked and $toughness
                - any:
                    - all:
                        - $deadly is 0
                        - $enough is $needed
                    - all:
                        - $deadly is more than 0
                        - $enough is the lesser of $needed and 1
            - all:
                - $object is a planeswalker
                - $object has $enough loyalty counters
            - all:
                - $object is a battle
                - $object has $enough defense counters
    - $total is the total of $n where:
        - something deals $n damage to $object
    - $total is more than $lethal
  then:
    - $total minus $lethal of the damage to $object is excess

- rule: excess-goes-to-the-controller
  cites: [120.4a, 614.15, 616.1a]
  says: Where an effect says so, the excess is dealt to the controller, before any other replacement applies.
  when:
    - $source deals $dealt damage to something
    - the event is spilling over
    - $n of the damage to $object is excess
    - $player controls $object
  then:
    - a rule about $source replaces the event
    - that applies as a self-replacement
    - instead only $dealt minus $n of it happens
    - the other $n damage is dealt to $player

- rule: dealt-excess-damage
  cites: 120.10
  says: An ability may watch for a permanent being dealt excess damage, by all sources together.
  when:
    - $object was dealt $n excess damage
    - the event has just happened
    - $first is the least $time where:
        - something deals damage to $object at time $time
    - something deals damage to something at time $first
    - $player controls or else owns $object
    - $combat is the combat status of the event
  then:
    - the event counts as $object is dealt $n excess damage by $player with $combat as its combat status

- rule: creatures-fight
  cites: 701.14a
  says: Each of two creatures fights, even if it deals no damage.
  when:
    - a player is told to "$things fights $others"
    - $one is one of $things that is "creature permanent"
    - $other is one of $others that is "creature permanent"
    - $fighter and $foe are $one and $other either way round
    - $player controls $fighter
  then:
    - $fighter takes part in a fight by $player

- rule: damage-is-healed
  cites: 120.6
  says: An effect may remove the damage that is marked on a permanent.
  when:
    - $player is told to "remove all damage marked on $things"
    - $object is one of $things
    - $object has $n damage marked on it
  then:
    - for $player it stops being so that $object has $n damage marked on it
