# Keywords that say what an object is.
- version: 2

- keyword: changeling
  cites: 702.73a
  says: Changeling makes an object every creature type, in every zone.
  means: This card is every creature type.

- keyword: devoid
  cites: 702.114a
  says: Devoid makes an object colorless, in every zone.
  means: This card is colorless.

- keyword: living metal
  cites: 702.161a
  says: A Vehicle with living metal is an artifact creature during its controller's turn.
  means: During your turn, this permanent is an artifact creature in addition to its other types.

- keyword: reconfigure COST
  cites: [702.151a, 702.151b]
  says: Reconfigure attaches or unattaches the Equipment at sorcery timing, and while attached it is not a creature.
  means:
    - {cost: COST, do: [reconfigures: {target: [creature, another], of: you}], only: [as_sorcery], keyword: reconfigure}
    - {cost: COST, do: [reconfigures: []], only: [as_sorcery, if: {check: self, is: {attached_to: creature}}], keyword: unattach}
    - {affects: self, with: [remove_types: [Creature]], while: {exists: enchanted}}

- rule: reconfigured-onto-a-creature
  cites: 301.5c
  says: An Equipment with reconfigure can be attached though it is a creature.
  when:
    - a player is told to "reconfigure this onto $things"
    - the source is on the battlefield
    - $host is one of $things
    - the source is not attached to $host
  then:
    - the source becomes attached to $host

- rule: reconfigured-but-still-a-creature
  cites: 704.5p
  says: An Equipment with reconfigure comes off if another effect keeps it a creature.
  when:
    - $object has "reconfigure something"
    - $object is attached to $host
    - $object is on the battlefield
    - $object is a creature
  then:
    - $object becomes unattached from $host

- keyword: station
  cites: 702.184a
  says: Station taps another creature, at sorcery timing, for as many charge counters as its power.
  means:
    cost: [{tap: {choose: [creature, another, untapped], of: you}, as: crew}]
    do: [{put_counters: charge, on: self, amount: {power: {that: crew}}}]
    only: [as_sorcery]
    keyword: station

- rule: ascend-on-a-permanent
  cites: 702.131b
  says: A player with ten or more permanents, one of them with ascend, gets the city's blessing for good.
  when:
    - $object has ascend
    - $object is on the battlefield
    - $player controls $object
    - $player does not have the city's blessing
    - $n is the number of different $other where:
        - $player controls $other
        - $other is on the battlefield
    - $n is at least 10
  then:
    - as a state-based action for $player it becomes so that $player has the city's blessing

- rule: ascends-at-once
  cites: 702.131b
  says: The city's blessing comes even if the tenth permanent is gone before state-based actions are checked.
  when:
    - $object has ascend
    - any:
        - something moves to the battlefield
        - something changes controller
    - the event has just happened
    - $object is on the battlefield
    - $player controls $object
    - $player does not have the city's blessing
    - $n is the number of different $other where:
        - $player controls $other
        - $other is on the battlefield
    - $n is at least 10
  then:
    - $player is to "get the city's blessing" for $object

- rule: gets-the-citys-blessing
  cites: 702.131c
  says: The city's blessing is a lasting mark on a player, and several may have it.
  when:
    - $player is told to "get the city's blessing"
    - $player does not have the city's blessing
  then:
    - from now on $player has the city's blessing

- keyword: ascend
  id: ascend-on-a-spell
  cites: 702.131a
  says: An instant or sorcery with ascend first gives the city's blessing to a controller of ten or more permanents.
  means: {spell: [ascends: self]}

- define: citys_blessing
  kind: condition
  cites: 702.131d
  says: The city's blessing comes at once, before anything checks for it.
  when:
    - $object has ascend
    - $object is on the battlefield
    - the controller controls $object
    - $n is the number of different $other where:
        - the controller controls $other
        - $other is on the battlefield
    - $n is at least 10

- rule: start-your-engines
  cites: [702.179a, 702.179d]
  says: Its controller's speed becomes 1, and then rises once in each of their turns when an opponent loses life, up to 4.
  when:
    - ability: {ability: start your engines, object: $object}
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $player}
    - not: {speed: $player}
  then:
    - state_based: {event: {sets: {speed: $player, amount: 1}, player: $player}}
    - state_based:
        event:
          starts:
            whenever: [{loses_life: opponent, provided: {turn_of: you}}]
            if: {number: speed, is: {at_most: 3}}
            do: [make: {adjusts: {speed: $player}, amount: 1}]
            batched: yes
            times_a_turn: 1
          context: = context(null, $player)
          player: $player
