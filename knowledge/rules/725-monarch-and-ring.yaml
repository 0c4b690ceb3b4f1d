# Two designations whose abilities belong to no card. Each is given a name to stand as their source.
- version: 2

- rule: become-the-monarch
  cites: 725.1
  says: An effect may make a player the monarch.
  when:
    - $player is told to "become the monarch"
    - $player is not the monarch
  then:
    - $player becomes the monarch

- rule: one-monarch
  cites: 725.3
  says: There is only one monarch at a time.
  when:
    - $player becomes the monarch at time $time
  then:
    - it is no longer so that someone is the monarch
    - from now on $player is the monarch since $time
    - from now on "the crown" is called "The Monarch"

- rule: abilities-of-the-monarch
  cites: 725.2
  says: The monarch draws in their end step, and is succeeded by whoever's creature deals them combat damage.
  when:
    - is_monarch: {player: $player, time: $time}
    - member:
        of:
          - {whenever: [{step: end, player: you}], do: [draw: 1]}
          - whenever: [{deals_damage: creature, to: you, combat: yes}]
            do: [{become_monarch: yes, by: {controller_of: {that: object}}}]
        is: $ability
        place: $place
  then:
    - in_force: {source: the crown, id: [0, $place], ability: $ability, context: "= context('the crown', $player)", time: $time}

- rule: monarch-leaves-the-game
  cites: 725.4
  says: When the monarch leaves, the active player, or else the next in turn, becomes the monarch.
  when:
    - $gone departs
    - $gone is the monarch
    - $nearest is the least $n where:
        - $player sits $n places after the active player
        - $player has not lost
        - not: an effect forbids that $player becomes the monarch
    - $heir sits $nearest places after the active player
  then:
    - $heir becomes the monarch

- rule: the-ring-tempts
  cites: [701.54a, 701.54d]
  says: The Ring gains its next ability, and the player picks a creature of theirs to bear it.
  when:
    - $player is told to "the Ring tempts you"
  then:
    - $player does this:
        - make: {adjusts: {tempted: $player}, amount: 1}
        - make: {sets: {called: the ring, name: The Ring}}
        - bear_ring: {choose: creature, of: actor}
        - make: {is_tempted: $player}

- rule: ring-bearer-changes-hands
  cites: 701.54a
  says: A creature stops being a Ring-bearer when another player gains control of it.
  when:
    - $object changes controller
    - $object is the Ring-bearer of someone
  then:
    - it is no longer so that $object is the Ring-bearer of someone

- rule: ring-bearer-is-legendary
  cites: 701.54c
  says: A Ring-bearer is legendary.
  when:
    - $object is the Ring-bearer of someone
    - $object is in some zone
    - $object has timestamp $time
  then:
    - with timestamp $time, $object "has the supertype Legendary" because of "the ring"

- rule: abilities-of-the-ring
  cites: 701.54c
  says: The Ring has one more ability for each of the first four times that it has tempted its owner.
  when:
    - tempted: {player: $player, amount: $times}
    - let: {$bearer: [ring_bearer, controller: you]}
    - member:
        of:
          - cant: [{blocked_by: $bearer, other: {power: {at_least: {plus: [power: {each: $bearer}, 1]}}}}]
          - {whenever: [attacks: $bearer], do: [draw: 1, discard: {choose: card, in: hand, of: you}]}
          - whenever: [{blocked_by: $bearer, other: creature}]
            do:
              - {note: {that: other}, as: blocker}
              - effect: {whenever: [step: end of combat], do: [{sacrifice: {that: blocker}, by: {controller_of: {that: blocker}}}]}
                once: yes
          - {whenever: [{deals_damage: $bearer, to: player, combat: yes}], do: [{lose_life: 3, by: {each: opponent}}]}
        is: $ability
        place: $place
    - test: $place < $times
  then:
    - in_force: {source: the ring, id: [$player, $place], ability: $ability, context: "= context('the ring', $player)", time: 0}

- rule: exile-until-a-new-monarch
  cites: [610.3, 610.3b]
  says: The object is exiled until an opponent becomes the monarch, and not at all if one has since the ability triggered.
  when:
    - $player is told to "exile $things until an opponent becomes the monarch"
    - not:
        - earlier this turn $rival becomes the monarch at time $time
        - $rival is not $player
        - the ability was put on the stack, or set up if it is delayed, at time $began
        - $time is more than $began
  then:
    - $player is to "exile $things and wait for a new monarch"
